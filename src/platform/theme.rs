//! Puts the page, and the browser's own bar, in the chosen theme.

use super::dom::{find, set_root_data};
use crate::model::people::preferences::{Appearance, Choice};

pub(crate) fn apply(appearance: Appearance) {
    let chosen = Choice::Appearance(appearance).name();
    set_root_data("theme", Some(chosen));
    // The page has a colour for each theme, and the browser takes the one whose query holds.
    for theme in ["light", "dark"] {
        let query = match appearance {
            Appearance::System => format!("(prefers-color-scheme: {theme})"),
            _ if theme == chosen => "all".into(),
            _ => "not all".into(),
        };
        find(&format!("#{theme}-bar")).map(|colour| colour.set_attribute("media", &query));
    }
}
