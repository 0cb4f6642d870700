//! A child process that cannot hang us, flood us, or outlive us.

use std::io::{self, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use tictactoe_core::BotError;
use tictactoe_match::text::printable;

use super::Launch;
use super::family::Family;
use crate::lines::Lines;

/// How much of the end of its standard error is kept.
const TAIL_BYTES: usize = 1000;
/// How long it gets to end by itself once its input closes, as it may have a log to write.
const GRACE: Duration = Duration::from_secs(2);
/// The same after a failure, of which an audit may have thousands.
const LAST_WORDS: Duration = Duration::from_millis(200);

/// How long to listen for more after its first answer. A stray line that came any later would be
/// taken for the next answer.
const ECHO: Duration = Duration::from_millis(20);

/// A thread serves each of its three pipes, since any of them can block for good.
pub struct Process {
    family: Family,
    /// `None` once it has been stopped.
    questions: Option<SyncSender<String>>,
    answers: Receiver<Result<String, String>>,
    /// The end of its standard error, once that closes.
    tail: Receiver<Vec<u8>>,
    last_answer: Option<String>,
}

impl Process {
    pub fn start(launch: &Launch) -> Result<Process, String> {
        let command = launch.command()?;
        let program = command.get_program().to_owned();
        Process::spawn(command).map_err(|error| format!("cannot run {program:?}: {error}"))
    }

    fn spawn(mut command: Command) -> io::Result<Process> {
        let (questions, to_write) = mpsc::sync_channel::<String>(1);
        let (answered, answers) = mpsc::sync_channel(1);
        let (closed, tail) = mpsc::channel();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut family = Family::spawn(command)?;
        let head = &mut family.head;
        let pipes = (head.stdin().take(), head.stdout().take(), head.stderr().take());
        let process =
            Process { family, questions: Some(questions), answers, tail, last_answer: None };
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::ErrorKind::NotConnected.into());
        };

        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || {
            let mut lines = Lines::new(BufReader::new(stdout));
            while let Ok(Some(line)) = lines.read() {
                let answer = match line {
                    Ok(line) if !lines.reader.buffer().is_empty() => {
                        Err(surplus(&line, &String::from_utf8_lossy(lines.reader.buffer())))
                    }
                    line => line.map_err(|error| format!("it printed without end: {error}")),
                };
                if answered.send(answer).is_err() {
                    break;
                }
            }
        })?;
        thread::Builder::new().spawn(move || closed.send(tail_of(stderr)))?;
        Ok(process)
    }

    /// Its one line in reply to `question`, or why there is none.
    pub fn ask(&mut self, question: String, timeout: Duration) -> Result<String, BotError> {
        if let Ok(early) = self.answers.try_recv() {
            return Err(self.unasked(early));
        }
        if let Some(questions) = &self.questions {
            // If it has stopped reading, the wait below finds out why.
            _ = questions.try_send(question + "\n");
        }
        let answer = match self.answers.recv_timeout(timeout) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Timeout) => {
                return Err(BotError::TimedOut(format!("it timed out after {timeout:?}")));
            }
            Err(RecvTimeoutError::Disconnected) => Err(self.why_it_left().into()),
        };
        let answer = answer.map_err(BotError::NoAnswer)?;
        if self.last_answer.replace(answer.clone()).is_none()
            && let Ok(late) = self.answers.recv_timeout(ECHO)
        {
            return Err(self.unasked(late));
        }
        Ok(answer)
    }

    /// Its output has closed. On a busy machine its exit may come a good while later.
    fn why_it_left(&mut self) -> &'static str {
        match self.family.wait(GRACE) {
            Some(status) if status.success() && self.last_answer.is_some() => {
                "it exited; it has to keep answering until its input closes"
            }
            Some(_) => "it exited without answering",
            None => "it closed its output without answering",
        }
    }

    /// The failure that a line is when no board was waiting for it.
    fn unasked(&self, line: Result<String, String>) -> BotError {
        let previous = self.last_answer.as_deref().unwrap_or_default();
        BotError::NoAnswer(line.map_or_else(|cause| cause, |line| surplus(previous, &line)))
    }

    /// Stops it, and describes how it ended, in lines to add to a failure.
    pub fn post_mortem(mut self) -> String {
        let status = self.stop(LAST_WORDS).filter(|status| !status.success());
        let mut text = status.map(|status| format!(" ({status})")).unwrap_or_default();
        // This closes at once, unless a process that left the family holds it open.
        let tail = self.tail.recv_timeout(GRACE).unwrap_or_default();
        let tail = String::from_utf8_lossy(&tail);
        if !tail.trim().is_empty() {
            text += "\nThe end of its standard error:";
            text.extend(tail.lines().map(|line| format!("\n  {}", printable(line))));
        }
        text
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

/// Either of the two may be the stray line, so both are quoted.
fn surplus(line: &str, next: &str) -> String {
    let starts = [line, next].into_iter().filter_map(|text| text.lines().next());
    let quoted = Vec::from_iter(starts.map(|line| format!("{:?}", format!("{line:.60}"))));
    format!(
        "it printed more than one line for a board ({}); send the rest to standard error",
        quoted.join(", then ")
    )
}
