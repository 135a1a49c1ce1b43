//! A proof by cases in words: the replies, grouped by their answer.

use four_engine::{Cases, Column, Game};
use indexmap::IndexMap;

use super::commentary::Commentary;
use super::plan::Detail;
use crate::machine::example::{Example, ExampleKind};
use crate::text::t;

pub(super) fn describe_cases(
    game: &Game,
    first: Column,
    cases: Cases,
    detail: Detail,
    commentary: &mut Commentary,
) {
    commentary.add(&t!("why-cases"));
    let mut groups = groups(cases);
    if let Some((usual, _)) = groups.pop().filter(|_| detail == Detail::WithRule) {
        for (answer, replies) in &groups {
            commentary.add(&t!("case-if", replies = any_of(replies), answer = answer));
        }
        commentary.add(&if groups.is_empty() {
            t!("case-always", answer = usual)
        } else {
            t!("case-otherwise", answer = usual)
        });
    }
    let line = [first].into_iter().chain(cases.iter().map(|case| case.0)).collect();
    commentary.example = Some(Example { kind: ExampleKind::Cases, start: game.clone(), line });
}

/// Groups the replies by the wording of their answer. The largest group comes last.
fn groups(cases: Cases) -> IndexMap<String, Vec<Column>> {
    let mut groups: IndexMap<String, Vec<Column>> = IndexMap::new();
    let is_often_on_top = cases.iter().filter(|(reply, answer)| reply == answer).count() > 1;
    for (reply, answer) in cases.iter() {
        let words = if is_often_on_top && reply == answer {
            t!("case-on-top")
        } else {
            t!("case-column", column = answer)
        };
        groups.entry(words).or_default().push(reply);
    }
    groups.sort_by_key(|_, replies| replies.len());
    groups
}

/// Lists columns as alternatives, such as "2, 3 or 6".
fn any_of(columns: &[Column]) -> String {
    match columns {
        [] => String::new(),
        [only] => only.to_string(),
        [first, last] => t!("list-or", first = first, last = last),
        [first, rest @ ..] => t!("list-comma", first = first, rest = any_of(rest)),
    }
}
