//! A child process that cannot hang us, flood us, or outlive us.

use std::io::{self, BufReader, Read, Write};
use std::mem;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use tictactoe_core::BotError;
use tictactoe_match::text::printable;

use super::Launch;
use super::family::Family;
use crate::lines::{Line, Lines};

/// How many texts may wait for it to read them.
const UNREAD: usize = 8;
/// How much of the end of its standard error is kept.
const TAIL_BYTES: usize = 1000;
/// How long it gets to end by itself once its input closes, as it may have a log to write.
const GRACE: Duration = Duration::from_secs(2);
/// The same after a failure, of which an audit may have thousands.
const LAST_WORDS: Duration = Duration::from_millis(200);

/// How long to listen for a stray line. One that came any later would be taken for the next answer.
const ECHO: Duration = Duration::from_millis(20);

/// A thread serves each of its three pipes, since any of them can block for good.
pub struct Process {
    family: Family,
    /// `None` once it has been stopped.
    questions: Option<SyncSender<String>>,
    /// Each line, and whether more had come with it.
    answers: Receiver<(Line, bool)>,
    /// The end of its standard error, once that closes.
    tail: Receiver<Vec<u8>>,
    has_spoken: bool,
    /// Whether its latest line was its first, or came with more.
    may_go_on: bool,
}

impl Process {
    pub fn start(launch: &Launch) -> Result<Process, String> {
        let command = launch.command()?;
        let program = command.get_program().to_owned();
        Process::spawn(command).map_err(|error| format!("cannot run {program:?}: {error}"))
    }

    fn spawn(mut command: Command) -> io::Result<Process> {
        let (questions, to_write) = mpsc::sync_channel::<String>(UNREAD);
        let (answered, answers) = mpsc::sync_channel(1);
        let (closed, tail) = mpsc::channel();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut family = Family::spawn(command)?;
        let head = &mut family.head;
        let pipes = (head.stdin().take(), head.stdout().take(), head.stderr().take());
        let process = Process {
            family,
            questions: Some(questions),
            answers,
            tail,
            has_spoken: false,
            may_go_on: false,
        };
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::ErrorKind::NotConnected.into());
        };

        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || {
            let mut lines = Lines::new(BufReader::new(stdout));
            while let Ok(Some(line)) = lines.read() {
                let has_more = !matches!(lines.reader.buffer(), b"" | b"\n");
                if answered.send((line, has_more)).is_err() {
                    break;
                }
            }
        })?;
        thread::Builder::new().spawn(move || closed.send(tail_of(stderr)))?;
        Ok(process)
    }

    pub fn send(&self, text: String) {
        if let Some(questions) = &self.questions {
            // If it has stopped reading, the wait for its answer finds out why.
            _ = questions.try_send(text);
        }
    }

    /// Its next line, if that comes within `timeout` of when it was asked.
    pub fn receive(&mut self, asked_at: Instant, timeout: Duration) -> Result<String, BotError> {
        let timed_out = || BotError::TimedOut(format!("it timed out after {timeout:?}"));
        let left = timeout.checked_sub(asked_at.elapsed()).ok_or_else(timed_out)?;
        let (line, has_more) = self.answers.recv_timeout(left).map_err(|error| match error {
            RecvTimeoutError::Timeout => timed_out(),
            RecvTimeoutError::Disconnected => BotError::NoAnswer(self.why_it_left().into()),
        })?;
        self.may_go_on = has_more || !self.has_spoken;
        self.has_spoken = true;
        line.map_err(|error| BotError::NoAnswer(format!("it printed without end: {error}")))
    }

    /// A line that it has printed unasked. Only where one is likely does this wait for it.
    pub fn stray_line(&mut self) -> Option<String> {
        let patience = if mem::take(&mut self.may_go_on) { ECHO } else { Duration::ZERO };
        let (line, _) = self.answers.recv_timeout(patience).ok()?;
        Some(line.unwrap_or_else(|too_long| too_long.to_string()))
    }

    /// Its output has closed. On a busy machine its exit may come a good while later.
    fn why_it_left(&mut self) -> &'static str {
        match self.family.wait(GRACE) {
            Some(status) if status.success() && self.has_spoken => {
                "it exited; it has to keep answering until its input closes"
            }
            Some(_) => "it exited without answering",
            None => "it closed its output without answering",
        }
    }

    /// Stops it, and adds to `failure` how it ended, with so many `lines` of its standard error.
    pub fn post_mortem(mut self, mut failure: BotError, lines: usize) -> BotError {
        let (BotError::NoAnswer(cause) | BotError::TimedOut(cause)) = &mut failure else {
            return failure;
        };
        if let Some(status) = self.stop(LAST_WORDS).filter(|status| !status.success()) {
            *cause += &format!(" ({status})");
        }
        // This closes at once, unless a process that left the family holds it open.
        let tail = self.tail.recv_timeout(GRACE).unwrap_or_default();
        let tail = Vec::from_iter(String::from_utf8_lossy(&tail).trim_end().lines().map(printable));
        match &tail[tail.len().saturating_sub(lines)..] {
            [] => {}
            [line] => *cause += &format!("\nThe end of its standard error: {line}"),
            last => *cause += &format!("\nThe end of its standard error:\n  {}", last.join("\n  ")),
        }
        failure
    }

    /// Closes its input, and kills what is left after `grace`. It has a status to answer for only
    /// if it ended by itself.
    fn stop(&mut self, grace: Duration) -> Option<ExitStatus> {
        drop(self.questions.take()?);
        let status = self.family.wait(grace);
        self.family.kill();
        status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop(GRACE);
    }
}

fn tail_of(mut stream: impl Read) -> Vec<u8> {
    let (mut tail, mut buffer) = (Vec::new(), [0; 8192]);
    while let Ok(count @ 1..) = stream.read(&mut buffer) {
        tail.extend(&buffer[..count]);
        tail.drain(..tail.len().saturating_sub(TAIL_BYTES));
    }
    tail
}
