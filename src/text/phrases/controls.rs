//! The labels of what folds and unfolds on a table.

phrases! {
    AllSteps: "All the steps", "Tous les coups";
    ReviewDetails: "Details", "Détails";
}
