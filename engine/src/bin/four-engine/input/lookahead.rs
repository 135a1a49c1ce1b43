//! The lines of standard input, with a view of those that follow.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;
use std::{io, thread};

use super::lines::{Line, Lines};

/// How long to wait for a line that may continue the last one. The lines of a file or a paste come sooner,
/// and a program that is waiting for its answer is delayed by no more than this.
const CONTINUATION_WAIT: Duration = Duration::from_millis(500);
const READ_AHEAD: usize = 64;

pub struct Lookahead {
    source: Receiver<io::Result<Line>>,
    lines: VecDeque<Line>,
    error: Option<io::Error>,
    /// Whether the last wait timed out and no line has come since. There is then no need to wait again.
    is_quiet: bool,
}

impl Lookahead {
    pub fn of_stdin() -> io::Result<Self> {
        let (sender, source) = sync_channel(READ_AHEAD);
        thread::Builder::new().spawn(move || {
            let mut lines = Lines::new(io::stdin().lock());
            while let Some(line) = lines.next().transpose() {
                let has_failed = line.is_err();
                // Sending fails only if the process is ending.
                if sender.send(line).is_err() || has_failed {
                    break;
                }
            }
        })?;
        Ok(Self { source, lines: VecDeque::new(), error: None, is_quiet: false })
    }

    /// The line so many ahead, however long it takes to come; `None` after the end.
    pub fn wait_for(&mut self, index: usize) -> Option<&str> {
        self.get(index, |input| input.source.recv().ok())
    }

    /// The line so many ahead, if it comes soon.
    pub fn peek(&mut self, index: usize) -> Option<&str> {
        self.get(index, |input| {
            input.source.recv_timeout(if input.is_quiet { Duration::ZERO } else { CONTINUATION_WAIT }).ok()
        })
    }

    fn get(&mut self, index: usize, receive: fn(&Self) -> Option<io::Result<Line>>) -> Option<&str> {
        while self.lines.len() <= index {
            let received = receive(self);
            self.is_quiet = received.is_none();
            match received? {
                Ok(line) => self.lines.push_back(line),
                Err(error) => self.error = Some(error),
            }
        }
        Some(&self.lines[index].text)
    }

    /// The next so many lines that have been seen, as one text.
    pub fn text(&self, length: usize) -> String {
        self.lines.iter().take(length).map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    /// Removes so many lines, and returns them as one text with the number of the first.
    pub fn take(&mut self, length: usize) -> Option<Line> {
        let line = Line { number: self.lines.front()?.number, text: self.text(length) };
        self.lines.drain(..length.min(self.lines.len()));
        Some(line)
    }

    /// The error that ended the input, if one did.
    pub fn finish(self) -> io::Result<()> {
        self.error.map_or(Ok(()), Err)
    }
}
