//! The flags of `play`: those of every frontend, but `--x` and `--o` may also name a program.

use clap::{ArgMatches, Command, FromArgMatches};
use tictactoe_bots::{AnyBot, BotName, PROGRAMS};
use tictactoe_core::Mark;
use tictactoe_match::{Controller, First, PlayOptions, Player, Refusal};

use crate::bots::Timeout;

/// The programs that play X and O.
pub type Programs = [Option<AnyBot>; 2];

#[derive(Debug)]
pub struct Args {
    options: PlayOptions,
    /// For X and O. Where there is one, `options` names no player.
    programs: [Option<BotName>; 2],
    timeout: Timeout,
}

impl Args {
    /// Starts the match, and any programs that play in it.
    pub fn start(&self) -> crate::Result<(Controller, Programs)> {
        let has_file = self.options.save.is_some() || self.options.resume.is_some();
        if has_file && self.programs.iter().any(Option::is_some) {
            return Err(Refusal::NeverSaved.into());
        }
        let mut controller = Controller::new(self.options.start()?);
        let mut programs = [None, None];
        for mark in [Mark::X, Mark::O] {
            let Some(name) = &self.programs[mark as usize] else { continue };
            let settings = controller.current().settings();
            let o_may_start = settings.first != First::Always(Mark::X);
            let first = if o_may_start { Mark::O } else { Mark::X };
            programs[mark as usize] =
                Some(self.timeout.start(name.clone(), settings.rules, first)?);
            controller = controller.with_program(mark, &name.typed);
        }
        Ok((controller, programs))
    }
}

#[derive(Clone)]
enum Side {
    Player(Player),
    Program(BotName),
}

fn side(text: &str) -> Result<Side, String> {
    match text.parse() {
        Ok(player) => Ok(Side::Player(player)),
        Err(_) if text.contains(':') => text.parse().map(Side::Program),
        Err(error) => Err(format!("{error}, {PROGRAMS}")),
    }
}

impl clap::Args for Args {
    fn augment_args(command: Command) -> Command {
        let x = format!(
            "Who plays X: human, easy, medium, hard, expert, impossible, 1 to 10, {PROGRAMS} [default: human]"
        );
        Timeout::augment_args(PlayOptions::augment_args(command))
            .mut_arg("x", |arg| arg.value_parser(side).help(x))
            .mut_arg("o", |arg| arg.value_parser(side))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Args::augment_args(command)
    }
}

impl FromArgMatches for Args {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Args, clap::Error> {
        // The two come out first, as `PlayOptions` would take them for players.
        let mut matches = matches.clone();
        let [(x, x_program), (o, o_program)] = ["x", "o"].map(|id| match matches.remove_one(id) {
            Some(Side::Player(player)) => (Some(player), None),
            Some(Side::Program(program)) => (None, Some(program)),
            None => (None, None),
        });
        let mut options = PlayOptions::from_arg_matches(&matches)?;
        options.x = x;
        options.o = o;
        let timeout = Timeout::from_arg_matches(&matches)?;
        Ok(Args { options, programs: [x_program, o_program], timeout })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Args::from_arg_matches(matches).map(|args| *self = args)
    }
}
