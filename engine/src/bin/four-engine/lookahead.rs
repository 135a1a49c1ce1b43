//! The lines of standard input, with a view of those that follow.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;
use std::{io, thread};

use crate::lines::{Line, Lines};

/// How long a line that could be whole waits for one that continues it. The lines of a file or a paste
/// come sooner, and a program that waits for the answer first is held up no longer.
const PATIENCE: Duration = Duration::from_millis(500);
const READ_AHEAD: usize = 64;

pub struct Lookahead {
    source: Receiver<io::Result<Line>>,
    lines: VecDeque<Line>,
    error: Option<io::Error>,
    /// Nothing has come since patience last ran out, so there is no need to wait again.
    is_quiet: bool,
}

impl Lookahead {
    pub fn of_stdin() -> io::Result<Self> {
        let (sender, source) = sync_channel(READ_AHEAD);
        thread::Builder::new().spawn(move || {
            let outcome = Lines::from_stdin().and_then(|mut lines| {
                while let Some(line) = lines.next()?
                    && sender.send(Ok(line)).is_ok()
                {}
                Ok(())
            });
            if let Err(error) = outcome {
                // The receiver is gone only if the process is ending.
                let _ = sender.send(Err(error));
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
            input.source.recv_timeout(if input.is_quiet { Duration::ZERO } else { PATIENCE }).ok()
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

    /// Removes those lines, and gives them under the number of the first.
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
