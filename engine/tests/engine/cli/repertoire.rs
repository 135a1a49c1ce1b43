//! `repertoire`, as a script would use it.

use std::collections::HashSet;

use four_engine::{Game, Repertoire};

use super::run;

#[test]
fn it_prints_one_of_each_mirrored_pair_with_its_column_and_its_line() {
    let (text, _, status) = run(&["repertoire"]);
    assert!(status == 0 && text.starts_with("4444433336 3 neighbour-1\n"), "{text}");
    let mut keys = HashSet::new();
    for row in text.lines() {
        let [moves, column, line] = row.split(' ').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let position = moves.parse::<Game>().unwrap().position();
        let known = Repertoire::bundled().move_at(position).unwrap();
        assert_eq!((known.column.to_string(), known.line.to_string()), (column.into(), line.into()));
        assert!(keys.insert(position.key()), "{row}");
    }
    assert!(text.lines().last().is_some_and(|row| row.contains(" second-")));
}
