use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Catalogue, Language, paragraph, t, translate_with};

fn source(language: Language) -> String {
    std::fs::read_to_string(format!("locales/{}.ftl", language.code)).unwrap().replace("\r\n", "\n")
}

/// Each message's name and its value.
fn messages(source: &str) -> BTreeMap<String, String> {
    let mut messages: Vec<(String, String)> = Vec::new();
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            Some((name, value)) => messages.push((name.into(), value.into())),
            None => messages.last_mut().unwrap().1 += &format!("\n{line}"),
        }
    }
    let count = messages.len();
    let messages = BTreeMap::from_iter(messages);
    assert_eq!(messages.len(), count, "a message is there twice");
    messages
}

fn arguments(value: &str) -> BTreeSet<&str> {
    value
        .split('$')
        .skip(1)
        .filter_map(|rest| rest.split(|symbol: char| !symbol.is_ascii_lowercase()).next())
        .collect()
}

fn selector(value: &str) -> Option<&str> {
    arguments(value.split_once("->")?.0).pop_first()
}

fn variants(value: &str) -> Vec<&str> {
    value
        .lines()
        .filter_map(|line| line.trim_start_matches([' ', '*']).strip_prefix('[')?.split(']').next())
        .collect()
}

fn rust_sources(folder: &Path) -> String {
    let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if path.ends_with("tests") || path.ends_with("tests.rs") => String::new(),
        path if path.is_dir() => rust_sources(&path),
        path => std::fs::read_to_string(path).unwrap(),
    };
    std::fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn every_catalogue_has_a_line_in_the_list_of_languages() {
    let files =
        std::fs::read_dir("locales").unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(
        BTreeSet::from_iter(files),
        Language::ALL.iter().map(|language| format!("{}.ftl", language.code)).collect()
    );
}

#[test]
fn every_catalogue_has_every_key_with_the_same_arguments() {
    let english = messages(&source(Language::ENGLISH));
    for &language in Language::ALL {
        let translated = messages(&source(language));
        assert!(
            translated.keys().eq(english.keys()),
            "{}: {:?}",
            language.code,
            Vec::from_iter(english.keys().filter(|name| !translated.contains_key(*name)))
        );
        for (name, value) in &translated {
            // A language may write a player's name into each variant, or need no variant for `you`.
            let [ours, theirs] = [value, &english[name]].map(|value| {
                arguments(value).into_iter().map(|name| name.replace("name", "who")).collect::<BTreeSet<_>>()
            });
            assert_eq!(ours, theirs, "{} {name}", language.code);
            let is_choice = selector(&english[name]).is_some_and(|selector| {
                ["result", "level", "theme", "kind", "content", "colour"].contains(&selector)
            });
            let lines = |value: &str| if selector(value).is_some() { 1 } else { value.lines().count() };
            assert!(!is_choice || variants(value) == variants(&english[name]), "{} {name}", language.code);
            assert_eq!(lines(value), lines(&english[name]), "{} {name}", language.code);
        }
    }
}

#[test]
fn every_message_formats_in_every_variant_whatever_the_line_ends() {
    for &language in Language::ALL {
        let source = source(language);
        assert_eq!(
            FluentResource::try_new(source.clone()).err().map(|error| error.1),
            None,
            "{}",
            language.code
        );
        let [unix, windows] =
            [source.clone(), source.replace('\n', "\r\n")].map(|source| Catalogue::new(language, source));
        for (name, value) in messages(&source) {
            for choice in variants(&value).into_iter().chain(["1", "2", "computer"]) {
                let given = |name| {
                    (name, FluentValue::try_number(if selector(&value) == Some(name) { choice } else { "x" }))
                };
                let values: FluentArgs = arguments(&value).into_iter().map(given).collect();
                let text = unix.format(&name, &values);
                assert!(text.is_some(), "{} {name} {choice}", language.code);
                assert_eq!(text, windows.format(&name, &values));
            }
        }
    }
}

#[test]
fn no_sentence_opens_with_a_name_in_lower_case() {
    for language in Language::ALL.iter().filter(|language| language.code != "ja") {
        let source = source(*language);
        assert!(
            ["= ", "] ", ". "].iter().all(|start| !source.contains(&format!("{start}{{ $name }}"))),
            "{}",
            language.code
        );
    }
}

#[test]
fn a_count_picks_the_languages_plural_and_a_text_stays_as_it_is() {
    let counts = || [0u32, 1, 2].map(|moves| t!("move-count", moves = moves));
    assert_eq!(counts(), ["0 moves", "1 move", "2 moves"]);
    assert!(t!("study-delete", title = "007.50").contains("007.50"));
    let french = Language::negotiate(&["fr".into()]);
    translate_with(Some(Catalogue::new(french, source(french))));
    assert_eq!(counts(), ["0 coup", "1 coup", "2 coups"]);
}

#[test]
fn the_code_uses_every_message_and_gives_it_its_arguments() {
    let code = rust_sources(Path::new("src"));
    let english = messages(&source(Language::ENGLISH));
    for (name, value) in english.iter().filter(|message| !message.0.starts_with("lesson-")) {
        let quoted = format!("\"{name}\"");
        let mut uses = 0;
        for (place, _) in code.match_indices(&quoted) {
            let (before, after) = (code[..place].trim_end(), &code[place..]);
            let is_about =
                before.ends_with(',') && before.rsplit([';', '{']).next().unwrap().contains("about!(");
            if !(before.ends_with("t!(") || before.ends_with("key!(") || is_about) {
                continue;
            }
            let mut depth = 1;
            let is_end = |symbol: char| {
                depth += i32::from(symbol == '(') - i32::from(symbol == ')');
                depth == 0
            };
            let call = after.split(is_end).next().unwrap();
            let is_given = |argument: &&str| {
                call.contains(&format!(" {argument} = ")) || (is_about && ["who", "name"].contains(argument))
            };
            assert!(arguments(value).iter().all(is_given), "{call}");
            uses += 1;
        }
        assert!(uses > 0, "{name} is never used");
    }
}

#[test]
fn a_damaged_translation_falls_back_to_english_message_by_message() {
    translate_with(Some(Catalogue::new(
        Language::ENGLISH,
        "button-undo = Zurück\nboard-drop = Spalte { $column\n<html>".into(),
    )));
    assert_eq!(
        [t!("button-undo"), t!("button-redo"), t!("board-drop", column = 4u8)],
        ["Zurück", "Redo", "Drop in column 4"]
    );
}

#[test]
fn a_name_takes_a_capital_only_where_it_opens_the_sentence() {
    assert_eq!(t!("standing-wins", who = "computer", name = "the computer"), "The computer can force a win.");
    assert_eq!(
        t!("review-move", who = "computer", name = "the computer", number = 2u8, column = 4u8),
        "Move 2: the computer played column 4."
    );
}

#[test]
fn the_language_is_the_first_that_the_browser_asks_for_and_we_have() {
    for (tags, code, variety) in [
        (&["en-GB", "de"][..], "en", "en-GB"),
        (&["fi", "PT-br", "en"], "pt", "pt-BR"),
        (&["en-US@posix"], "en", "en"),
        (&["fil", "deu", "est", "ja-JP"], "ja", "ja-JP"),
        (&["", "xx"], "en", "en"),
        (&[], "en", "en"),
    ] {
        let tags: Vec<String> = tags.iter().map(ToString::to_string).collect();
        let language = Language::negotiate(&tags);
        assert_eq!((language.code, language.variety(&tags).as_str()), (code, variety), "{tags:?}");
    }
}

#[test]
fn sentences_join_as_their_script_does() {
    assert_eq!(paragraph(&["A.", "", "一。", "二。"].map(String::from)), "A. 一。\u{200b}二。");
}
