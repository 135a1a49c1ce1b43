//! Ids for games and facts.

/// Ids have 53 bits, so that any reader of JSON keeps them exact.
const BITS: u32 = 53;

/// Hashes `parts` to a non-zero id that is the same in every tab and on every device.
pub(crate) fn derived_id(parts: &[u64]) -> u64 {
    // SplitMix64's finaliser.
    let mix = |state: u64, &part: &u64| {
        let mut bits = (state ^ part).wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    };
    (parts.iter().fold(0, mix) >> (64 - BITS)).max(1)
}

pub(crate) fn id_of_text(text: &str) -> u64 {
    text.bytes().fold(0, |id, byte| derived_id(&[id, byte.into()]))
}
