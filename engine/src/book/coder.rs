//! An adaptive binary arithmetic coder. The book is mostly predictable yes-or-no answers, which
//! byte-wise compressors spend a whole bit on, and the decoder adds almost nothing to the wasm.

/// The running chance, out of 65536, that the next bit of some kind is set.
#[derive(Clone, Copy)]
pub struct Probability {
    set: u16,
    seen: u8,
}

impl Default for Probability {
    fn default() -> Self {
        Self { set: 1 << 15, seen: 0 }
    }
}

impl Probability {
    fn learn(&mut self, bit: bool) {
        let goal = if bit { 65_535 } else { 0 };
        let set = i32::from(self.set);
        self.set = (set + (goal - set) / (i32::from(self.seen) + 2)) as u16;
        self.seen = self.seen.saturating_add(1);
    }
}

/// The encoder and the decoder share this trait, so that the same walk writes and reads the book.
pub trait Coder {
    /// An encoder writes `bit` and returns it. A decoder ignores it and returns what it reads.
    fn code(&mut self, probability: &mut Probability, bit: bool) -> bool;
}

/// The numbers that are still possible, both ends included.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that stands for a set bit.
    fn split(&self, probability: Probability) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(probability.set)) >> 16) as u32
    }

    fn narrow(&mut self, probability: &mut Probability, bit: bool) {
        let split = self.split(*probability);
        if bit {
            self.high = split;
        } else {
            self.low = split + 1;
        }
        probability.learn(bit);
    }

    /// Takes off the leading byte once both ends agree on it.
    fn settled_byte(&mut self) -> Option<u8> {
        let byte = self.low >> 24;
        (byte == self.high >> 24).then(|| {
            *self = Self { low: self.low << 8, high: self.high << 8 | 0xff };
            byte as u8
        })
    }
}

pub struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Encoder {
    pub fn new() -> Self {
        Self { interval: Interval::WHOLE, bytes: Vec::new() }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.interval.low.to_be_bytes());
        self.bytes
    }
}

impl Coder for Encoder {
    fn code(&mut self, probability: &mut Probability, bit: bool) -> bool {
        self.interval.narrow(probability, bit);
        while let Some(byte) = self.interval.settled_byte() {
            self.bytes.push(byte);
        }
        bit
    }
}

pub struct Decoder<'a> {
    interval: Interval,
    window: u32,
    bytes: std::slice::Iter<'a, u8>,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut decoder = Self { interval: Interval::WHOLE, window: 0, bytes: bytes.iter() };
        (0..4).for_each(|_| decoder.advance());
        decoder
    }

    fn advance(&mut self) {
        self.window = self.window << 8 | u32::from(self.bytes.next().copied().unwrap_or(0));
    }
}

impl Coder for Decoder<'_> {
    fn code(&mut self, probability: &mut Probability, _: bool) -> bool {
        let bit = self.window <= self.interval.split(*probability);
        self.interval.narrow(probability, bit);
        while self.interval.settled_byte().is_some() {
            self.advance();
        }
        bit
    }
}
