//! The real war as other screens show it: a season of it, and a whole game beside it.

use std::sync::Arc;

use egui::{Grid, RichText, Ui};

use super::chart::{self, Axis, Trace};
use crate::campaign::{Game, Scenario, Turn};
use crate::side::{BySide, Side};
use crate::study::{self, History, Standing};
use crate::text::{Language, tr};
use crate::ui::navigation::Destination;
use crate::ui::shell::Shell;
use crate::ui::{kit, theme};

/// What happened in a season, with a link to that season of the real war.
pub fn in_history(ui: &mut Ui, shell: &mut Shell, scenario: &Arc<Scenario>, turn: Turn) {
    let (language, Some(history)) = (shell.language(), shell.history(scenario)) else { return };
    let Some(summary) = history.summary(turn) else { return };
    kit::subheading(ui, tr!(language, "history-in"));
    ui.label(RichText::new(language.label(summary)).font(theme::italic(theme::BODY)));
    if kit::link(ui, "history.open", tr!(language, "history-open")) {
        shell.open(Destination::RealWar { scenario: Arc::clone(scenario), at: Some(turn) });
    }
    shell.operation_links(ui, |first_day| study::turn_of(first_day) == Some(turn));
}

/// When each victory city fell in a game, and when in history.
pub fn cities(ui: &mut Ui, language: Language, replay: &study::Replay, history: Option<&History>) {
    let scenario = replay.scenario();
    Grid::new("cities").spacing([10.0, 2.0]).show(ui, |ui| {
        ui.style_mut().override_font_id = Some(theme::sans(theme::SMALL));
        ui.label("");
        kit::note(ui, tr!(language, "replay-this-war"));
        history.into_iter().for_each(|_| drop(kit::note(ui, tr!(language, "history-in"))));
        ui.end_row();
        let mut row = |name: &str, here: String, real: Option<String>| {
            ui.label(RichText::new(name).font(theme::bold(theme::SMALL)));
            std::iter::once(here).chain(real).for_each(|cell| drop(ui.label(cell)));
            ui.end_row();
        };
        for city in scenario.victory.cities {
            let real = history.map(|history| {
                history
                    .fall_of(city)
                    .map_or_else(|| tr!(language, "replay-never-fell"), |date| language.short_date(date))
            });
            row(&scenario.map[city].name, language.fall(replay.fronts.fall_of(city), replay.outcome), real);
        }
        let here =
            replay.outcome.map_or("–".to_owned(), |outcome| language.turn_or_never(outcome.surrender()));
        row(
            &tr!(language, "replay-surrender"),
            here,
            history.map(|history| language.short_date(history.annals.ends)),
        );
    });
}

/// Where a standing lies on an axis of seasons.
pub fn place_of(standing: &Standing) -> f64 {
    f64::from(standing.half_turns) / 2.0 - 0.5
}

/// A line for each side.
pub fn traces(
    language: Language,
    replay: &study::Replay,
    figure: fn(&Standing) -> BySide<u32>,
) -> Vec<Trace> {
    let trace = |side| Trace {
        name: language.side(side),
        colour: theme::side(side),
        broken: false,
        points: replay.standings.iter().map(|at| [place_of(at), f64::from(figure(at)[side])]).collect(),
    };
    Side::BOTH.map(trace).into()
}

/// The hexes that the real Republic held.
pub fn real_trace(language: Language, scenario: &Scenario, history: &History) -> Trace {
    let closes = scenario.calendar.turns().map(|turn| history.nationalist_after(turn));
    let fronts = std::iter::once(history.nationalist_on(history.annals.opens)).chain(closes);
    let points =
        (0..).zip(fronts).map(|(at, front)| [f64::from(at) - 0.5, (scenario.map.all - front).len() as f64]);
    Trace {
        name: tr!(language, "replay-real-republic"),
        colour: theme::INK,
        broken: true,
        points: points.collect(),
    }
}

pub fn legend(ui: &mut Ui, traces: &[Trace]) {
    chart::legend(ui, traces.iter().map(|trace| (trace.colour, trace.broken, trace.name.clone())));
}

/// A finished war beside the real one: when its cities fell, and how the Republic shrank.
pub fn beside(ui: &mut Ui, shell: &mut Shell, replay: &study::Replay) {
    let (language, scenario) = (shell.language(), replay.scenario());
    let history = shell.history(scenario);
    kit::subheading(ui, tr!(language, "chronicle-cities"));
    cities(ui, language, replay, history.as_deref());
    kit::subheading(ui, tr!(language, "replay-hexes"));
    let mut lines = traces(language, replay, |at| at.hexes).split_off(1);
    lines.extend(history.map(|history| real_trace(language, scenario, &history)));
    legend(ui, &lines);
    let axis = Axis::of_seasons(scenario.calendar, false, ui.available_width(), language);
    chart::course(ui, "ending.hexes", (&axis, 120.0), &lines, None);
}

/// The buttons that lead from a game to its replay and, while it goes on, to many wars from where it stands.
pub fn ways_to_study(ui: &mut Ui, shell: &mut Shell, game: &Game) {
    let (language, state) = (shell.language(), game.state());
    if kit::button(ui, "study.replay", tr!(language, "replay-open")) {
        shell.open(Destination::Replay { game: Box::new(game.clone()), caption: None });
    }
    if state.outcome().is_none() && kit::button(ui, "study.many", tr!(language, "wars-from-here")) {
        shell.open(Destination::Study { from: Some(Box::new(game.clone())) });
    }
}
