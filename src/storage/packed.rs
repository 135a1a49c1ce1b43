//! Facts as text: serialised with postcard, compressed with zlib, and written in base 64. Storage and the export file
//! both hold this form, and zlib's checksum shows any damage to it.

use data_encoding::BASE64_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};

use crate::model::clock::Time;
use crate::model::record::fact::{Fact, FactKind, UnknownFact};

/// Damage to one text loses at most this many facts.
pub(crate) const FACTS_IN_A_TEXT: usize = 1000;
/// No record unpacks to this much, though a text that was made to do so can.
pub(crate) const MAX_UNPACKED_BYTES: usize = 40_000_000;
/// Higher levels take longer, and gain next to nothing on ids and moves.
pub(super) const COMPRESSION_LEVEL: u8 = 4;

#[derive(Serialize, Deserialize)]
struct PackedFact<'a> {
    time: Time,
    id: u64,
    /// This tells a release that does not know the kind what Reset is to do with it.
    outlives_reset: bool,
    /// The kind is serialised by itself, so that one from a later release can be stepped over and kept.
    kind: &'a [u8],
}

pub(crate) fn pack(facts: &[Fact]) -> String {
    let bytes_of = |fact: &Fact| {
        if let FactKind::Unknown(unknown) = &fact.kind { unknown.bytes.clone() } else { to_bytes(&fact.kind) }
    };
    let kinds: Vec<Vec<u8>> = facts.iter().map(bytes_of).collect();
    let packed = facts.iter().zip(&kinds).map(|(fact, kind)| PackedFact {
        time: fact.time,
        id: fact.id,
        outlives_reset: fact.kind.outlives_reset(),
        kind,
    });
    BASE64_NOPAD.encode(&compress_to_vec_zlib(&to_bytes(&Vec::from_iter(packed)), COMPRESSION_LEVEL))
}

/// Returns `None` if the text is damaged, or if it unpacks to more than `bytes_left`.
pub(crate) fn unpack(text: &str, bytes_left: &mut usize) -> Option<Vec<Fact>> {
    let compressed = BASE64_NOPAD.decode(text.as_bytes()).ok()?;
    let bytes = decompress_to_vec_zlib_with_limit(&compressed, *bytes_left).ok()?;
    *bytes_left = bytes_left.saturating_sub(bytes.len());
    let packed: Vec<PackedFact> = postcard::from_bytes(&bytes).ok()?;
    let fact = |PackedFact { time, id, outlives_reset, kind }| {
        let kind = match postcard::take_from_bytes(kind) {
            Ok((known, [])) => known,
            _ => FactKind::Unknown(Box::new(UnknownFact { outlives_reset, bytes: kind.to_vec() })),
        };
        Fact { time: time.min(Time::LAST), id, kind }
    };
    (packed.len() <= FACTS_IN_A_TEXT).then(|| packed.into_iter().map(fact).collect())
}

/// Serialising to a vector cannot fail for plain data.
pub(super) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}
