//! One page for each route.

mod cup;
mod history;
mod not_found;

mod table;
mod table_bar;

pub use cup::CupPage;
pub use history::HistoryPage;
pub use not_found::NotFoundPage;

pub use table::TablePage;
