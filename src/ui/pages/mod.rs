//! One page for each route, and the parts that they all have.

mod cup;
mod history;
mod home;
mod not_found;
mod notices;
mod table;
mod top_bar;
mod under_way;

pub use cup::CupPage;
pub use history::HistoryPage;
pub use home::HomePage;
pub use not_found::NotFoundPage;
pub use notices::{DialogNotices, Notices};
pub use table::TablePage;
