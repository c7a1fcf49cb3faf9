//! Something to wear.

use face_a_face::Level;
use serde::{Deserialize, Serialize};

/// That rival's hat. Beating it wins one like it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Hat(pub Level);

impl Hat {
    pub const fn code(self) -> &'static str {
        self.0.code()
    }
}
