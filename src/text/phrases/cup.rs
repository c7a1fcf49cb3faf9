//! The cup.

phrases! {}
