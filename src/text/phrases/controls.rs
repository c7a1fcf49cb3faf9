//! The labels of what folds and unfolds on a table.

phrases! {
    ReviewDetails: "Details", "Détails";
}
