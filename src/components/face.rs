//! The opponents' faces. Each is an SVG outline of 24 by 24 units, on a disc that the style sheet colours.

use leptos::prelude::*;

use super::icons::CROWN;
use crate::model::game::opponent::Opponent;

/// The outline of each level's face, in the order of the levels.
const LEVELS: [&str; 6] = [
    "M12 7V4.5m0 1C11 3.5 9.5 3.5 8.8 4M12 5.5c1-2 2.5-2 3.2-1.5M8 10.8a1.1 1.1 0 1 0 .01 0M16 10.8a1.1 1.1 0 1 0 .01 0M10.5 16.5q1.5 1.5 3 0",
    "M6 10.5q2-2.8 4 0m4 0q2-2.8 4 0M7.5 14h9a4.5 4.5 0 0 1-9 0z",
    "M8.5 8v2m7-2v2M12 14c-2-2-3 2.5-7 .3 1 3.6 6 3 7 .7 1 2.3 6 2.9 7-.7-4 2.2-5-2.3-7-.3z",
    "m5.5 7 5 2.3m8-2.3-5 2.3m-5 2.2v1.3m7-1.3v1.3m-7 4.6 7-1",
    "M7.6 7.4a3.1 3.1 0 1 0 .01 0m8.8 0a3.1 3.1 0 1 0 .01 0M10.8 10h2.4m-5.6.5h.01m8.8 0h.01M9.5 17.5q3.5 1.2 5.5-1",
    "m8 8.5-.8-4L10 6l2-2.8L14 6l2.8-1.5-.8 4zM6 12.5q2 2 4 0m4 0q2 2 4 0m-8.5 5q2.5 1.5 5 0",
];
const EVEN_MATCH: &str = "M8.5 8.5V11m5.3-1h3.7m-10 4.5q4.5 4.8 9 0";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Face {
    name: &'static str,
    pub outline: &'static str,
}

impl Face {
    pub(crate) const TWO_PLAYERS: Self = Self {
        name: "pair",
        outline: "M8 7a2.3 2.3 0 1 0 .01 0M16 7a2.3 2.3 0 1 0 .01 0M4.7 17a3.3 3.3 0 0 1 6.6 0m1.4 0a3.3 3.3 0 0 1 6.6 0",
    };
    pub(crate) const FRIEND: Self =
        Self { name: "friend", outline: "M18 6.5 4.5 11.5l5.3 2.7 2.7 5zm0 0-8.2 7.7" };

    pub(crate) fn of(opponent: Opponent) -> Self {
        Self {
            name: opponent.name(),
            outline: opponent.level().map_or(EVEN_MATCH, |level| LEVELS[level as usize]),
        }
    }

    /// The CSS classes for the element that contains the face's `svg`.
    pub(crate) fn class(self) -> String {
        format!("face face-{}", self.name)
    }

    pub(crate) fn picture(self) -> impl IntoView {
        view! {
            <span class=self.class()>
                <svg viewBox="0 0 24 24" aria-hidden="true">
                    <path d=self.outline />
                </svg>
            </span>
        }
    }
}

/// The mark of a win over Perfect without help.
#[component]
pub(crate) fn Crown() -> impl IntoView {
    view! {
        <svg class="crown" viewBox="0 0 24 24" aria-hidden="true">
            <path d=CROWN />
        </svg>
    }
}
