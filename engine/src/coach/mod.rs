//! What a move does, how good it was, and how a game was won.

mod cases;
mod chain;
mod chances;
mod explanation;
mod explanation_text;
mod helper;
mod moments;
mod plan;
mod plan_check;
mod proof;
mod reason;
mod review;
mod slip;
mod story;
mod threats;

pub use self::cases::Cases;
pub use self::chain::forcing_chain;
pub use self::chances::{Lure, TrapSearch, chance_to_improve, improves_on};
pub use self::explanation::{Explanation, ExplanationKind};
pub use self::explanation_text::NotAnExplanation;
pub use self::helper::{Helper, Warning};
pub use self::moments::Scorecard;
pub use self::plan::{Plan, PlanMove, PlanRule, PlanStep};
pub use self::reason::Reason;
pub use self::review::{Grade, MoveReview};
pub use self::slip::{Slip, SlipKind};
pub use self::story::{Finish, LastChance, Story, WinningThreat};
pub use self::threats::{Threats, lines_through};
