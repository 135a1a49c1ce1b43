//! Message keys, checked against the English catalogue as the code compiles.

const ENGLISH: &str = include_str!("../../locales/en.ftl");
const MAX_MESSAGES: usize = 1024;

/// The hash of a message's name, which costs the wasm less than the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key(u32);

/// The keys of the English catalogue: the first word of each line that starts with a letter.
const ENGLISH_KEYS: [Key; MAX_MESSAGES] = {
    let (mut keys, mut count) = ([Key(0); MAX_MESSAGES], 0);
    let (mut rest, mut is_line_start) = (ENGLISH.as_bytes(), true);
    while let [byte, after @ ..] = rest {
        if is_line_start && byte.is_ascii_lowercase() {
            keys[count] = Key::of_first_word(rest);
            count += 1;
        }
        (rest, is_line_start) = (after, *byte == b'\n');
    }
    keys
};

impl Key {
    /// For a name that is only known at run time, such as a lesson's.
    pub(crate) const fn named(name: &str) -> Self {
        Self::of_first_word(name.as_bytes())
    }

    pub(crate) const fn checked(name: &str) -> Self {
        let (key, mut index) = (Self::named(name), 0);
        while ENGLISH_KEYS[index].0 != key.0 {
            index += 1;
            assert!(index < MAX_MESSAGES, "locales/en.ftl has no message with this key");
        }
        key
    }

    /// FNV-1a.
    const fn of_first_word(mut text: &[u8]) -> Self {
        let mut hash = 0x811c_9dc5_u32;
        while let [byte @ (b'a'..=b'z' | b'0'..=b'9' | b'-'), rest @ ..] = text {
            (hash, text) = ((hash ^ *byte as u32).wrapping_mul(0x0100_0193), rest);
        }
        Self(hash)
    }

    /// Tells a control from its neighbours in any language.
    pub(crate) fn id(self) -> u64 {
        self.0.into()
    }

    pub(crate) fn text(self) -> String {
        super::say(self, &[])
    }
}
