//! Moves as a grid of small buttons.

use four_engine::Side;

use super::controls::Item;
use crate::state::action::Action;
use crate::state::cast::Cast;
use crate::state::tree::{ListedMove, MoveTree, Step};
use crate::text::t;

/// Deeper variations look alike.
const DEEPEST_LOOK: usize = 3;

/// `note` names what is notable about a node, if anything is.
pub(super) fn moves(tree: &MoveTree, cast: Cast, note: &dyn Fn(usize) -> Option<String>) -> Vec<Item> {
    let item = |ListedMove { node, number, column, depth, starts_row }| {
        let (side, note) = (Side::after(number - 1), note(node));
        let name = t!("move-name", number = number, player = cast.who(side).label(), column = column);
        let notes = note.iter().cloned().chain((depth > 0).then(|| t!("move-variation")));
        let class = format!(
            "{} depth-{}{}{}",
            cast.colour(side).name(),
            depth.min(DEEPEST_LOOK),
            if starts_row { " starts-row" } else { "" },
            if note.is_some() { " notable" } else { "" }
        );
        Item::new(node as u64, column.to_string(), Action::Step(Step::To(node)))
            .name(notes.fold(name, |name, note| t!("slot-with-note", slot = name, note = note)))
            .class(&class)
            .detail(number.to_string())
            .current_if(node == tree.cursor())
    };
    tree.list().into_iter().map(item).collect()
}
