mod head_start;
mod rules;

pub use head_start::HeadStartControl;
pub use rules::{RulesChoice, RulesOption};
