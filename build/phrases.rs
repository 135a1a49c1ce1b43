//! Japanese has no spaces, and only some browsers can find its phrases. A zero-width space marks where a line may break.

use budouy::Parser;
use budouy::model::load_default_japanese_parser;
use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};

const BREAK: char = '\u{200b}';
/// Most arguments are numbers, so one stands in for each while the phrases are found.
const ARGUMENT: &str = "1";
/// The model cuts these, mostly because they are spelled out for children.
const WHOLE_WORDS: &str = "おたがい かくす さがし しるし ずつ その他 たね とどか となり ななめ ねらおう \
    もどって より道 両あき ふくむ ふせがせ ふせがれ もう一度 もどる ゆるす \
    バージョン 下書き 後手 打てない 方法 相手 落とし 落とす";

pub fn mark_breaks(catalogue: String) -> String {
    let parser = load_default_japanese_parser();
    let mut catalogue =
        fluent_syntax::parser::parse_runtime(catalogue).unwrap_or_else(|(valid_part, _)| valid_part);
    for entry in &mut catalogue.body {
        let Entry::Message(message) = entry else { continue };
        if let Some(pattern) = &mut message.value {
            mark_pattern(pattern, &parser);
        }
    }
    fluent_syntax::serializer::serialize(&catalogue)
}

fn mark_pattern(pattern: &mut Pattern<String>, parser: &Parser) {
    let sentence: String = pattern.elements.iter().map(text_of).collect();
    let offsets: Vec<usize> = sentence.char_indices().map(|(offset, _)| offset).collect();
    let boundaries = parser.parse_boundaries(&sentence).into_iter().map(|index| offsets[index]);
    let breaks: Vec<usize> = boundaries.filter(|&at| may_break(&sentence, at)).collect();
    let mut start = 0;
    for element in &mut pattern.elements {
        let end = start + text_of(element).len();
        match element {
            PatternElement::TextElement { value } => {
                for at in breaks.iter().rev().filter(|at| (start..=end).contains(at)) {
                    value.insert(at - start, BREAK);
                }
            }
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                for variant in variants {
                    mark_pattern(&mut variant.value, parser);
                }
            }
            PatternElement::Placeable { .. } => {}
        }
        start = end;
    }
}

/// A space is a break already.
fn may_break(sentence: &str, at: usize) -> bool {
    let (before, after) = sentence.split_at(at);
    let is_cut = |word: &str| {
        word.char_indices()
            .skip(1)
            .any(|(cut, _)| before.ends_with(&word[..cut]) && after.starts_with(&word[cut..]))
    };
    !before.ends_with([' ', '\n']) && !after.starts_with([' ', '\n']) && !WHOLE_WORDS.split(' ').any(is_cut)
}

fn text_of(element: &PatternElement<String>) -> &str {
    match element {
        PatternElement::TextElement { value } => value,
        PatternElement::Placeable { .. } => ARGUMENT,
    }
}
