//! The icons, as SVG outlines of 24 by 24 units.

pub(crate) const UNDO: &str = "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10";
pub(crate) const HINT: &str = "M10 21h4m-5-4v-1.7a6.2 6.2 0 1 1 6 0V17z";
pub(crate) const REVIEW: &str = "M4 4v16h16M8 14l3.5-5 3.5 3 5-6";
pub(crate) const SHARE: &str = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
pub(crate) const BACK: &str = "m15 5-7 7 7 7";
pub(crate) const NEXT: &str = "m9 5 7 7-7 7";
pub(crate) const FIRST: &str = "m18 5-7 7 7 7M6 5v14";
pub(crate) const LAST: &str = "m6 5 7 7-7 7M18 5v14";
pub(crate) const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub(crate) const DELETE: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
pub(crate) const MORE: &str = "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0";
pub(super) const CROWN: &str = "M4 19 2 7l6 5 4-8 4 8 6-5-2 12z";
pub(crate) const EDIT: &str = "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4";
pub(crate) const PLAY: &str = "M7 3.5a3.5 3.5 0 1 0 .01 0M17 3.5a3.5 3.5 0 1 0 .01 0M7 13.5a3.5 3.5 0 1 0 .01 0M17 13.5a3.5 3.5 0 1 0 .01 0";
pub(crate) const PUZZLES: &str = "M4 8h4a3 3 0 1 1 5 0h4v4a3 3 0 1 1 0 5v4H4v-4a2.5 2.5 0 1 0 0-5z";
pub(crate) const LEARN: &str = "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14";
pub(crate) const ANALYSE: &str = "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21";
pub(crate) const RECORD: &str =
    "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 3v6m-4 0h8";
pub(crate) const HELP: &str =
    "M12 2.5a9.5 9.5 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.3-1 .9-1 1.7m0 3.3v.2";
pub(crate) const SETTINGS: &str = "M3 7h9m6 0h3M3 17h3m6 0h9M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0";

pub(crate) const GAMES: &str = "M4 6h16M4 12h16M4 18h16";

/// The players' pictures, in the order of [`PICTURES`](crate::model::people::player_list::PICTURES).
pub(crate) const PORTRAITS: [&str; 8] = [
    "m12 3 2.8 6 6.2.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.8 9.2 9z",
    "M4 4l5 3h6l5-3v9a8 7 0 0 1-16 0zm5 8v1m6-1v1m-4 3h2",
    "M2 12c4-7 11-7 15-1l5-4v10l-5-4c-4 6-11 6-15-1zm6-1v.1",
    "M6 4l3 3 3-4 3 4 3-3v5a6 6 0 0 1-12 0zm6 11v7m0-1 5-3m-5 3-5-3",
    "M12 2c4 4 5 9 3 15H9C7 11 8 6 12 2zM8 13l-4 6 5-2m7-4 4 6-5-2m-3 3v2m0-13v.1",
    "M20 15A8.5 8.5 0 1 1 10 3a7.5 7.5 0 0 0 10 12z",
    "M12 20C-3 11 6 0 12 8c6-8 15 3 0 12z",
    "m12 2 5 7h-2l5 8H4l5-8H7zm0 15v5",
];
