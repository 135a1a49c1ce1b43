//! Gathers paths that branch from one another into lines, each a day's work.

use std::collections::HashMap;

use four_engine::Position;

use super::paths::Path;

/// A line takes no further path that would bring it over so many new moves.
const MOST_MOVES: usize = 8;

struct Group {
    paths: Vec<Path>,
    moves: usize,
}

pub fn into_lines(paths: Vec<Path>) -> Vec<Vec<Path>> {
    let mut groups: Vec<Group> = Vec::new();
    // Both maps go from a turn's key to a group. `taught_in` has the group that teaches the turn, and
    // `latest_at` the last group that taught it or branched off after it.
    let (mut taught_in, mut latest_at) = (HashMap::new(), HashMap::new());
    for path in paths {
        let turns: Vec<_> =
            (0..path.game.len()).step_by(2).map(|moves| path.game.position_after(moves)).collect();
        let branch = turns.iter().take_while(|turn| taught_in.contains_key(&turn.key())).last();
        let new: Vec<_> = turns.iter().filter(|turn| !taught_in.contains_key(&turn.key())).collect();
        // A path may run into moves of another line, which must not come later.
        let earliest: usize =
            turns.iter().filter_map(|turn| taught_in.get(&turn.key()).copied()).max().unwrap_or(0);
        let is_learned = |turn: &Position| {
            turns.last() == Some(turn) || turn.immediate_threats(!turn.side_to_move()).is_empty()
        };
        let moves = new.iter().filter(|turn| is_learned(turn)).count();
        let has_room = |&index: &usize| index >= earliest && groups[index].moves + moves <= MOST_MOVES;
        let with_room = branch.map(|turn| latest_at[&turn.key()]).filter(has_room);
        let index = with_room.unwrap_or(groups.len());
        if with_room.is_none() {
            groups.push(Group { paths: Vec::new(), moves: 0 });
        }
        taught_in.extend(new.iter().map(|turn| (turn.key(), index)));
        latest_at.extend(new.into_iter().chain(branch).map(|turn| (turn.key(), index)));
        groups[index].moves += moves;
        groups[index].paths.push(path);
    }
    groups.into_iter().map(|group| group.paths).collect()
}
