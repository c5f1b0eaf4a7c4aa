//! A battle that a command has open, whichever kind of save it came from.

use std::path::Path;

use super::show;
use crate::ai::battle::{Captain, Style};
use crate::battle::{Battle, Engagement, Order, Refusal, State};
use crate::cli::play::about;
use crate::cli::{Console, Done, Failure};
use crate::store::{BattleSave, FileKind, Save};
use crate::text::{BattleWords, tr};

pub enum OpenBattle {
    Alone(BattleSave),
    /// The battle has been taken out of the war's save.
    War(Box<Save>, Engagement),
}

impl OpenBattle {
    pub fn open(console: &Console, path: &Path) -> Result<Self, Failure> {
        let source = console.library.read(path)?;
        if source.kind()? != FileKind::Save {
            return Ok(Self::Alone(BattleSave::read(&source)?));
        }
        let (mut save, _) = console.open(path)?;
        let engagement = save
            .battle
            .take()
            .ok_or_else(|| Failure::Refused(tr!(console.language, "battle-cli-no-battle")))?;
        Ok(Self::War(Box::new(save), engagement))
    }

    /// Opens a save, changes it, writes it back and tells what happened.
    pub fn edit(console: &Console, path: &Path, change: impl FnOnce(&mut Self) -> Done) -> Done {
        let mut open = Self::open(console, path)?;
        let told = open.battle().events().len();
        change(&mut open)?;
        open.close(console, Some(path), told)
    }

    /// Saves, and tells the events after the first `told`. A finished battle hands its war the die.
    pub fn close(self, console: &Console, path: Option<&Path>, told: usize) -> Done {
        let mut lines = show::news(console.language, self.battle(), told);
        let text = match self {
            Self::Alone(save) => save.to_text(),
            Self::War(mut save, engagement) => {
                if let Some(roll) = engagement.roll() {
                    lines.push(tr!(console.language, "battle-die-returned", die = roll.die.pips()));
                    let events = save.game.roll(&mut [roll].into_iter());
                    lines.extend(crate::cli::show::events(console, save.game.scenario(), &events));
                } else {
                    save.battle = Some(engagement);
                }
                save.to_text()
            }
        };
        path.map_or(Ok(()), |path| console.library.write(path, text))?;
        console.say_all(lines)
    }

    pub fn battle(&self) -> &Battle {
        match self {
            Self::Alone(save) => &save.battle,
            Self::War(_, engagement) => &engagement.battle,
        }
    }

    pub fn battle_mut(&mut self) -> &mut Battle {
        match self {
            Self::Alone(save) => &mut save.battle,
            Self::War(_, engagement) => &mut engagement.battle,
        }
    }

    fn refused(&self, console: &Console, text: &str, refusal: Refusal) -> Failure {
        about(text, &BattleWords::new(console.language, self.battle().state().setup()).refusal(refusal))
    }

    fn parse(&self, console: &Console, text: &str) -> Result<Order, Failure> {
        let state = self.battle().state();
        let typed = text
            .parse()
            .map_err(|error| about(text, &BattleWords::new(console.language, state.setup()).error(&error)))?;
        state.understand(typed).map_err(|refusal| self.refused(console, text, refusal))
    }

    pub fn order(&mut self, console: &Console, text: &str) -> Done {
        let order = self.parse(console, text)?;
        self.battle_mut().play(order).map(drop).map_err(|refusal| self.refused(console, text, refusal))
    }

    pub fn odds(&self, console: &Console, text: &str) -> Result<Vec<String>, Failure> {
        let (order, state, language) = (self.parse(console, text)?, self.battle().state(), console.language);
        let price = state.quote(&order).map_err(|refusal| self.refused(console, text, refusal))?;
        let mut lines = vec![
            order.to_string(),
            price.map_or_else(|| tr!(language, "battle-cli-free"), |price| language.price(price)),
        ];
        if let Ok(odds) = state.odds(&order) {
            lines.extend(language.shot(&odds));
            lines.extend(
                language.chances(&odds).into_iter().map(|(what, percent)| format!("{percent:>3}%  {what}")),
            );
        }
        Ok(lines)
    }

    /// The computer plays for as long as it is wanted and the battle lasts.
    pub fn auto(&mut self, wanted: impl Fn(&State) -> bool) {
        let battle = self.battle_mut();
        let mut captain = Captain::new(Style::Computer, battle.seed());
        while battle.state().verdict().is_none() && wanted(battle.state()) {
            captain.act(battle);
        }
    }
}
