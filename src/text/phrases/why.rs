//! Why one move was better than another.

phrases! {}
