//! The helper's warnings, checked by playing the moves out.

use std::collections::HashSet;
use std::mem::discriminant;

use four_engine::{Cell, Helper, Position, Warning};

use crate::common::random_game;

fn makes_four(position: Position, square: Cell) -> bool {
    position.landing(square.column) == Some(square) && position.play(square.column).unwrap().is_over()
}

fn can_make_four(position: Position) -> bool {
    position.can_force_four(position.side_to_move(), 1)
}

#[test]
fn every_warning_is_true_and_leaves_a_move_to_play() {
    let mut kinds = HashSet::new();
    let quiet = (0..600).map(|seed| random_game(seed, 3 + seed as usize % 30).position());
    for position in quiet.flat_map(|position| position.children().map(|(_, child)| child).chain([position])) {
        for (helper, (column, after)) in
            Helper::ALL.into_iter().flat_map(|helper| position.children().map(move |child| (helper, child)))
        {
            let warning = helper.warning(position, column);
            match warning {
                Some(Warning::MissesFour(square)) => assert!(makes_four(position, square)),
                Some(Warning::MissesBlock(square)) => {
                    assert!(makes_four(after, square) && square.column != column)
                }
                Some(Warning::UnderThreat(square)) => {
                    assert!(makes_four(after, square) && square.column == column)
                }
                Some(Warning::AllowsTwoThreats { reply, threats }) => {
                    let (other, cornered) = (after.side_to_move(), after.play(reply.column).unwrap());
                    assert!(helper == Helper::Strong && cornered.can_force_four(other, 1));
                    assert!(threats.cells().count() > 1 && (threats - cornered.threats(other)).is_empty());
                }
                None if after.is_over() => {}
                None => {
                    let is_hopeless = position.children().all(|(_, other)| can_make_four(other));
                    assert!(
                        !can_make_four(position) && (!can_make_four(after) || is_hopeless),
                        "\n{position}"
                    );
                }
            }
            assert!(position.children().any(|(other, _)| helper.warning(position, other).is_none()));
            kinds.extend(warning.as_ref().map(discriminant));
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_wider_gap_gets_a_stronger_helper() {
    assert_eq!(
        [600, 710, 1200].map(|stronger| Helper::to_even_out(600, stronger)),
        [None, Some(Helper::Basic), Some(Helper::Strong)]
    );
    assert_eq!(Helper::to_even_out(1600, 2000), None, "a strong player makes no such slips");
}
