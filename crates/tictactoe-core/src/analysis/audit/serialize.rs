//! An audit for other programs to read. The fields are those of `tictactoe audit --json`.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::analysis::{Audit, BotError, FaultExample, Verdict};
use crate::game::Game;

impl Serialize for Audit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Audit", 13)?;
        fields.serialize_field("verdict", &self.verdict)?;
        fields.serialize_field("positions", &self.positions)?;
        fields.serialize_field("illegal", &self.illegal)?;
        fields.serialize_field("no_answer", &self.no_answer)?;
        fields.serialize_field("timeouts", &self.timeouts)?;
        fields.serialize_field("missed_wins", &self.missed_wins)?;
        fields.serialize_field("missed_blocks", &self.missed_blocks)?;
        fields.serialize_field("mistakes", &self.mistakes)?;
        fields.serialize_field("loses_as_x", &self.loses_as_x.as_ref().map(Game::to_string))?;
        fields.serialize_field("loses_as_o", &self.loses_as_o.as_ref().map(Game::to_string))?;
        fields.serialize_field("examples", &self.examples)?;
        fields.serialize_field("stopped_early", &self.stopped_early)?;
        fields.serialize_field("only_slow", &self.is_only_slow())?;
        fields.end()
    }
}

impl Serialize for FaultExample {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let played = (!self.played.is_empty()).then(|| self.played.to_string());
        let mut fields = serializer.serialize_struct("FaultExample", 5)?;
        fields.serialize_field("fault", self.fault.field_name())?;
        fields.serialize_field("board", &self.board)?;
        fields.serialize_field("played", &played)?;
        fields.serialize_field("right", &self.right.to_string())?;
        fields.serialize_field("reason", &self.reason.as_ref().map(BotError::to_string))?;
        fields.end()
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}
