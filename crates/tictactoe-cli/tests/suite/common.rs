//! Runs the real binary.

use std::io::Write;
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_tictactoe");

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    piped(&mut command).args(shell_words::split(arguments).unwrap()).env_remove("CLICOLOR_FORCE");
    // Keep off the recent matches of whoever runs this.
    for variable in ["XDG_STATE_HOME", "APPDATA"] {
        command.env(variable, concat!(env!("CARGO_TARGET_TMPDIR"), "/no-state"));
    }
    command
}

pub fn piped(command: &mut Command) -> &mut Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped())
}

/// The argument that names this command as a bot.
pub fn bot(words: &[&str]) -> String {
    shell_words::quote(&format!("run:{}", shell_words::join(words))).into_owned()
}

/// The argument that names this shell script as a bot.
#[cfg(unix)]
pub fn script(text: &str) -> String {
    bot(&["sh", "-c", text])
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(&mut command(arguments), input.as_ref())
}

/// Every run also checks that no control character gets out.
pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(
        !format!("{out}{err}").contains(|c: char| c.is_control() && c != '\n'),
        "{out:?} {err:?}"
    );
    Run { code: output.status.code().unwrap(), out, err }
}

impl Run {
    /// The lines that announce a result.
    pub fn results(&self) -> Vec<&str> {
        let is_result =
            |line: &&str| ["X wins", "O wins", "Draw"].iter().any(|s| line.starts_with(s));
        self.out.lines().filter(is_result).collect()
    }

    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Run {
        assert!(self.out.contains(text), "no {text:?} in:\n{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn fails_with(&self, text: &str) {
        assert!(self.code == 2 && self.err.contains(text), "no {text:?} in {self:?}");
    }
}
