//! `puzzles`, as a script would use it.

use four_engine::{Puzzle, PuzzlePack, Theme};

use super::run;
use crate::common::PACK;

/// Returns standard output on success, and standard error on failure.
fn puzzles(arguments: &[&str]) -> Result<String, String> {
    let (out, err, status) = run(&[&["puzzles"], arguments].concat());
    if status == 0 { Ok(out) } else { Err(err) }
}

#[test]
fn it_prints_a_puzzle_a_line() {
    let out = puzzles(&[]).unwrap();
    let Puzzle { game, column, theme, difficulty } = &PACK.puzzles()[0];
    assert_eq!(out.lines().next().unwrap(), format!("{game} {column} {} {difficulty}", theme.name()));
    assert_eq!(out.lines().count(), PACK.puzzles().len());
}

#[test]
fn it_makes_the_same_sound_pack_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let [one, three] = ["1", "3"].map(|threads| {
        let path = folder.path().join(threads).to_str().unwrap().to_owned();
        puzzles(&["make", "--per-theme", "4", "--threads", threads, "--out", &path]).unwrap();
        path
    });
    assert_eq!(std::fs::read(&one).unwrap(), std::fs::read(three).unwrap());
    assert_eq!(puzzles(&["check", "--pack", &one]), Ok(String::new()));
}

#[test]
fn the_check_names_each_fault() {
    let sound = PACK.puzzles()[0].clone();
    let mut wrong = sound.clone();
    wrong.theme = Theme::Chain;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, PuzzlePack::encode(&[sound, wrong]).unwrap()).unwrap();
    let faults = puzzles(&["check", "--pack", file.path().to_str().unwrap()]).unwrap_err();
    for fault in ["and should be", "repeats or mirrors", "block: has no puzzle", "the answer in 1 of 1"] {
        assert!(faults.contains(fault), "{faults}");
    }
}
