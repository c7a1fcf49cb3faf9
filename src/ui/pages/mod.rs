//! One page for each route, and the parts that they all have.

mod cup;
mod history;
mod not_found;
mod notices;
mod table;
mod table_bar;
mod top_bar;

pub use cup::CupPage;
pub use history::HistoryPage;
pub use not_found::NotFoundPage;
pub use notices::{AsideButtons, DialogNotices, Notices};
pub use table::TablePage;
pub use top_bar::{HomeLink, Opener, PageBar};
