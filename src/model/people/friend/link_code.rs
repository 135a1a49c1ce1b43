//! The code of a link. It has only letters and digits, of either case, so that no chat app cuts it short or takes part
//! of it for markup, and a checksum, so that a damaged one is never taken for another game.

use crc::{CRC_32_ISCSI, Crc};
use data_encoding::BASE32_DNSSEC;
use percent_encoding::percent_decode_str;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::link::{FriendLink, GameBefore, Purpose};
use crate::model::game::lineup::Colour;
use crate::model::game::link_fields::is_line_break;
use crate::model::game::moves::Moves;
use crate::model::game::person::cut_to_limit;
use crate::model::game::series::{GameKey, Line};
use crate::model::game::tally::Ending;
use crate::text::t;

const PATH: &str = "/friend/";
const VERSION: u8 = 2;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);
/// This is longer than the code of a full board with two names of the greatest length.
const MAX_CODE_CHARS: usize = 1200;
/// A link has the results of this many earlier games at most, as digits in base 4.
const RESULTS_CARRIED: u16 = 32;
const RESULT_DIGITS: [Option<Ending>; 4] = [None, Some(Ending::Loss), Some(Ending::Draw), Some(Ending::Win)];

#[derive(Serialize, Deserialize)]
struct SecondVersion {
    line: Line,
    sender: Colour,
    has_resigned: bool,
    purpose: Purpose,
    name: String,
    results: u64,
    before: Option<(Moves, bool)>,
}

#[derive(Deserialize)]
struct FirstVersion {
    series: u64,
    round: u16,
    moves: Moves,
    /// Blue's name, then yellow's.
    names: [String; 2],
    before: Moves,
}

impl From<FirstVersion> for SecondVersion {
    fn from(FirstVersion { series, round, moves, names, before }: FirstVersion) -> Self {
        let line = Line { key: GameKey { series, round, given_discs: 0 }, moves };
        let sender = line.to_move().other();
        let (name, before) =
            (names[sender as usize].clone(), (!before.is_empty()).then_some((before, false)));
        Self { line, sender, has_resigned: false, purpose: Purpose::ForFriend, name, results: 0, before }
    }
}

/// The games whose results a link to this one carries, each with the shift of its digit.
fn earlier_games(key: GameKey) -> impl Iterator<Item = (GameKey, u16)> {
    (0..key.round.min(RESULTS_CARRIED))
        .map(move |back| (GameKey { round: key.round - 1 - back, ..key }, 2 * back))
}

impl FriendLink {
    pub(crate) fn code(&self) -> String {
        let digit = |(key, shift)| {
            let ending = self.results.iter().find(|result| result.0 == key).map(|result| result.1);
            (RESULT_DIGITS.iter().position(|&digit| digit == ending).unwrap_or(0) as u64) << shift
        };
        let content = SecondVersion {
            line: self.line,
            sender: self.sender,
            has_resigned: self.has_resigned,
            purpose: self.purpose,
            name: self.name.clone(),
            results: earlier_games(self.line.key).map(digit).sum(),
            before: self.before.map(|before| (before.line.moves, before.has_resigned)),
        };
        BASE32_DNSSEC
            .encode(&postcard::to_allocvec_crc32(&(VERSION, content), CHECKSUM.digest()).unwrap_or_default())
    }

    /// Finds the last link in an address or a whole message. The error is a sentence for the player.
    pub(crate) fn find(text: &str) -> Option<Result<Self, String>> {
        let text = percent_decode_str(text).decode_utf8_lossy().to_ascii_lowercase();
        let (start, rest) = text.rsplit_once(PATH)?;
        // With no code behind it, the path may be another site's.
        let is_ours = start.is_empty() || start.ends_with('#');
        (is_ours || rest.starts_with(|symbol: char| symbol.is_ascii_alphanumeric())).then(|| Self::read(rest))
    }

    /// `text` starts with a code, which a mail program may have broken into lines, and other words may follow.
    fn read(text: &str) -> Result<Self, String> {
        let symbols = text.chars().filter(|&symbol| !is_line_break(symbol));
        let run: String = symbols.take_while(char::is_ascii_alphanumeric).take(MAX_CODE_CHARS).collect();
        let mut readings =
            (1..=run.len()).filter_map(|end| BASE32_DNSSEC.decode(&run.as_bytes()[..end]).ok());
        let content = match readings.clone().next().and_then(|bytes| bytes.first().copied()) {
            Some(1) => readings.find_map(|bytes| checked::<FirstVersion>(&bytes)).map(SecondVersion::from),
            Some(VERSION) => readings.find_map(|bytes| checked(&bytes)),
            Some(3..8) => return Err(t!("friend-link-newer")),
            _ => None,
        };
        content.and_then(Self::of_content).ok_or_else(|| t!("friend-link-damaged"))
    }

    fn of_content(content: SecondVersion) -> Option<Self> {
        let SecondVersion { line, sender, has_resigned, purpose, name, results, before } = content;
        let before = before.map(|(moves, has_resigned)| GameBefore {
            line: Line { key: line.key.before(), moves },
            has_resigned,
        });
        let has_ended = |before: GameBefore| {
            before.line.game().is_some_and(|game| before.has_resigned || game.position().is_over())
        };
        let is_sound = line.game().is_some() && (has_resigned || sender != line.to_move());
        let result = |(key, shift)| Some((key, RESULT_DIGITS[(results >> shift & 3u64) as usize]?));
        (is_sound && before.is_none_or(has_ended)).then(|| Self {
            line,
            sender,
            has_resigned,
            purpose,
            name: cut_to_limit(&name),
            results: earlier_games(line.key).filter_map(result).collect(),
            before,
        })
    }
}

/// What follows the version, if the checksum fits.
fn checked<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes_crc32::<(u8, T)>(bytes, CHECKSUM.digest()).ok().map(|(_, content)| content)
}
