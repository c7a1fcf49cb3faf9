//! What the coach and the review say and draw.
