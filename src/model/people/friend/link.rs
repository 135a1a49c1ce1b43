//! The link that carries a game. Its code has only letters and digits, of either case, so that no chat app cuts it
//! short or takes part of it for markup, and a checksum, so that a damaged one is never taken for another game.

use crc::{CRC_32_ISCSI, Crc};
use data_encoding::BASE32_DNSSEC;
use four_engine::Game;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use crate::model::game::link_fields::is_line_break;
use crate::model::game::moves::Moves;
use crate::model::game::person::cut_to_limit;
use crate::model::record::fact::GameKey;
use crate::text::t;

const PATH: &str = "/friend/";
const VERSION: u8 = 1;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);
/// This is longer than the code of a full board with two names of the greatest length.
const MAX_CODE_CHARS: usize = 1200;
/// The number of possible series ids. An id below this takes at most six bytes in a link.
pub(crate) const SERIES: u64 = 1 << 42;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FriendLink {
    pub key: GameKey,
    pub game: Game,
    /// Blue's name, then yellow's. Either may be empty.
    pub names: [String; 2],
    /// The previous game, which the start of a rematch carries because that game's last link may not have been sent.
    /// Otherwise it is empty.
    pub before: Game,
}

#[derive(Serialize, Deserialize)]
struct Payload<T> {
    version: u8,
    content: T,
}

/// The series, the round, the moves, the names and the game before.
type Content = (u64, u16, u128, [String; 2], u128);

impl FriendLink {
    pub(crate) fn code(&self) -> String {
        let content: Content = (
            self.key.series,
            self.key.round,
            Moves::of(&self.game).0,
            self.names.clone(),
            Moves::of(&self.before).0,
        );
        let bytes = postcard::to_allocvec_crc32(&Payload { version: VERSION, content }, CHECKSUM.digest());
        BASE32_DNSSEC.encode(&bytes.unwrap_or_default())
    }

    /// Finds the last link in an address or a whole message. The error is a sentence for the player.
    pub(crate) fn find(text: &str) -> Option<Result<Self, String>> {
        let text = percent_decode_str(text).decode_utf8_lossy().to_ascii_lowercase();
        let (_, rest) = text.rsplit_once(PATH)?;
        rest.starts_with(|symbol: char| symbol.is_ascii_alphanumeric()).then(|| Self::read(rest))
    }

    /// `text` starts with a code, which a mail program may have broken into lines, and other words may follow.
    fn read(text: &str) -> Result<Self, String> {
        let symbols = text.chars().filter(|&symbol| !is_line_break(symbol));
        let run: String = symbols.take_while(char::is_ascii_alphanumeric).take(MAX_CODE_CHARS).collect();
        let mut readings =
            (1..=run.len()).filter_map(|end| BASE32_DNSSEC.decode(&run.as_bytes()[..end]).ok());
        let version = readings.clone().next().and_then(|bytes| bytes.first().copied());
        if version.is_some_and(|version| (VERSION + 1..8).contains(&version)) {
            return Err(t!("friend-link-newer"));
        }
        readings.find_map(|bytes| Self::of_bytes(&bytes)).ok_or_else(|| t!("friend-link-damaged"))
    }

    fn of_bytes(bytes: &[u8]) -> Option<Self> {
        let payload: Payload<Content> = postcard::from_bytes_crc32(bytes, CHECKSUM.digest()).ok()?;
        let (series, round, moves, names, before) = payload.content;
        (payload.version == VERSION).then_some(Self {
            key: GameKey { series, round },
            game: Moves(moves).game()?,
            names: names.map(|name| cut_to_limit(&name)),
            before: Moves(before).game()?,
        })
    }
}
