//! Who plays a battle or an operation that is about to begin.

use crate::game::{Level, Player};
use crate::side::{BySide, Side};
use crate::text::{Language, tr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    Attacker,
    Defender,
    Both,
}

impl Seat {
    pub fn choices(language: Language, attacker: Side) -> [(Self, String); 3] {
        [
            (Self::Attacker, tr!(language, "battle-seat-attack", side = language.side(attacker))),
            (Self::Defender, tr!(language, "battle-seat-defend", side = language.side(!attacker))),
            (Self::Both, tr!(language, "battle-seat-both")),
        ]
    }

    /// A lone player's.
    pub fn side(self, attacker: Side) -> Option<Side> {
        match self {
            Self::Attacker => Some(attacker),
            Self::Defender => Some(!attacker),
            Self::Both => None,
        }
    }

    pub fn players(self, attacker: Side, level: Level) -> BySide<Player> {
        self.side(attacker).map_or_else(BySide::default, |side| Player::against_computer(side, level))
    }
}
