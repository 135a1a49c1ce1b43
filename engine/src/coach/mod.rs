//! What a move does and how good it was.

mod reason;
mod review;

pub use self::reason::Reason;
pub use self::review::{Grade, MoveReview};
