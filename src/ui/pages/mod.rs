//! One page for each route.

mod game;
mod home;
mod not_found;

pub use game::GamePage;
pub use home::HomePage;
pub use not_found::NotFoundPage;
