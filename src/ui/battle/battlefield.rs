//! A battlefield and its counters, for the battle screen and the list of battles.

use egui::{Pos2, Rect, Sense, Ui, vec2};

use super::art::{self, Counter, Easel, Landscape};
use crate::battle::{Cell, Element, ElementId, Event, Fate, Gait, Mark, State};
use crate::hex::Member;
use crate::side::Side;
use crate::ui::camera::{Camera, Lens};
use crate::ui::settings::Pace;
use crate::ui::shell::Shell;
use crate::ui::{geometry, theme};

pub struct Battlefield {
    pub camera: Camera,
    pub landscape: Landscape,
    /// Where the field was last shown.
    pub rect: Rect,
    /// The elements as they are shown.
    pub pieces: Vec<Element>,
    /// Those still to be shown.
    events: Vec<Event>,
    then: State,
    /// How far the first has run, from 0 to 1.
    share: f32,
}

/// Seconds at the normal pace.
fn length(event: &Event) -> f32 {
    match event {
        Event::Moved { gait: Gait::March, .. } => 0.45,
        Event::Moved { .. } | Event::Left { .. } => 0.4,
        Event::Attacked { source, faces, .. } => {
            0.9 + 0.04 * faces.len() as f32 + if source.elements().is_empty() { 0.5 } else { 0.0 }
        }
        Event::Sabotaged { .. }
        | Event::LimberRolled { .. }
        | Event::Swam { .. }
        | Event::Captured { .. } => 1.0,
        Event::Cornered { .. } | Event::Broken(_) | Event::TurnBegan { .. } => 0.6,
        _ => 0.0,
    }
}

impl Battlefield {
    pub fn new(state: &State) -> Self {
        Self {
            camera: Camera::new(art::bounds(state.field())),
            landscape: Landscape::default(),
            rect: Rect::ZERO,
            pieces: state.elements().to_vec(),
            events: Vec::new(),
            then: state.clone(),
            share: 0.0,
        }
    }

    /// Shows a state at once, dropping whatever was still to be played: for undo.
    pub fn set(&mut self, state: &State) {
        self.then = state.clone();
        self.skip();
    }

    /// Animates events, after any still waiting, and then shows the state that they led to.
    pub fn play(&mut self, events: &[Event], then: &State) {
        self.events.extend_from_slice(events);
        self.then = then.clone();
    }

    /// Goes straight to the end of the animations.
    pub fn skip(&mut self) {
        (self.pieces, self.events, self.share) = (self.then.elements().to_vec(), Vec::new(), 0.0);
    }

    pub fn is_playing(&self) -> bool {
        !self.events.is_empty()
    }

    /// How many of the events handed over are still to be shown, counting any now on show.
    pub fn unshown(&self) -> usize {
        self.events.len()
    }

    /// The event that is being animated, for a caption.
    pub fn showing(&self) -> Option<&Event> {
        self.events.first()
    }

    /// Pans to a hex, unless it is in sight.
    pub fn reveal(&mut self, cell: Cell) {
        self.camera.reveal(geometry::centre(cell.coord()), self.rect);
    }

    /// A small picture with no camera, for the list of battles.
    pub fn picture(&mut self, ui: &mut Ui, shell: &Shell) {
        let (state, setup) = (&self.then, self.then.setup());
        let bounds = art::bounds(&setup.field);
        let height =
            (ui.available_width() / bounds.aspect_ratio()).min(ui.ctx().screen_rect().height() * 0.55);
        let (rect, _) = ui.allocate_exact_size(vec2(height * bounds.aspect_ratio(), height), Sense::hover());
        let easel = Easel { painter: ui.painter_at(rect), lens: Lens::fitting(bounds, rect) };
        self.landscape.paint(&easel, setup, false);
        easel.objectives(setup);
        easel.names(setup, shell.language(), setup.elements().iter().map(|element| element.cell).collect());
        for element in Side::BOTH.into_iter().flat_map(|side| state.targets(side)) {
            let place = Counter::place(element, easel.centre(element.cell), easel.lens.scale, true);
            Counter::new(state, element).paint(&easel.painter, place);
        }
        ui.painter().rect_stroke(rect, 0, egui::Stroke::new(1.0, theme::INK), egui::StrokeKind::Inside);
    }

    /// The events on show, and how far they have run. Those who move together are shown together.
    pub fn now(&self) -> (&[Event], f32) {
        let together = self.events.iter().take_while(|event| matches!(event, Event::Moved { .. })).count();
        (&self.events[..together.max(1).min(self.events.len())], self.share)
    }

    pub fn advance(&mut self, mut seconds: f32, pace: Pace) {
        while let (events @ [first, ..], share) = self.now() {
            let (length, count) = (pace.seconds(length(first)), events.len());
            if seconds < length * (1.0 - share) {
                self.share += seconds / length;
                return;
            }
            seconds -= length * (1.0 - share);
            let shown: Vec<_> = self.events.drain(..count).collect();
            shown.iter().for_each(|event| self.apply(event));
            self.share = 0.0;
        }
        self.skip();
    }

    fn apply(&mut self, event: &Event) {
        let mut wound = |id: ElementId, blocks| {
            self.pieces[id.index()].blocks = self.pieces[id.index()].blocks.saturating_sub(blocks)
        };
        match *event {
            Event::Attacked { target, hits, .. } => wound(target, hits),
            Event::Cornered { element, blocks } | Event::Swam { element, blocks, .. } => {
                wound(element, blocks)
            }
            Event::Moved { element, ref path, .. } => {
                let piece = &mut self.pieces[element.index()];
                piece.cell = path.last().copied().unwrap_or(piece.cell);
            }
            Event::Left { element, fate } => self.pieces[element.index()].fate = Some(fate),
            Event::Suppressed(element) => self.pieces[element.index()].marks.insert(Mark::Suppressed),
            _ => {}
        }
    }

    /// Where a piece is on the plane, and how solid it is.
    pub fn pose(&self, piece: &Element) -> (Pos2, f32) {
        let (events, share) = self.now();
        let rest = geometry::centre(piece.cell.coord());
        let pose = |event: &Event| match event {
            Event::Moved { element, path, .. }
                if *element == piece.id || (!piece.stands() && path.first() == Some(&piece.cell)) =>
            {
                let run = egui::emath::easing::quadratic_in_out(share) * (path.len() - 1) as f32;
                let [from, to] = [run.floor(), run.ceil()]
                    .map(|step| geometry::centre(path[(step as usize).min(path.len() - 1)].coord()));
                Some((from.lerp(to, run.fract()), 1.0))
            }
            Event::Left { element, fate } if *element == piece.id => {
                Some((rest, if *fate == Fate::Destroyed { 1.0 - share } else { 0.5 }))
            }
            _ => None,
        };
        events.iter().find_map(pose).unwrap_or((rest, 1.0))
    }
}
