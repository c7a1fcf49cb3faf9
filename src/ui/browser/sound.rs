//! Short synthesised sounds, each with a light vibration.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_sys::OscillatorType::{self, Sawtooth, Sine, Square, Triangle};
use web_sys::{AudioContext, AudioContextState};

use super::page::{self, spawn};
use crate::controller::Cue;

/// A sound that couldn't start this soon is dropped, so that sounds never queue up.
const LATE_MILLISECONDS: f64 = 250.0;
/// A running audio context keeps the processor busy even in silence.
const SLEEP_AFTER: Duration = Duration::from_millis(2500);

/// Its wave, its first and last pitch in hertz, then its start and length in milliseconds.
type Note = (OscillatorType, u16, u16, u16, u16);

impl Cue {
    /// The notes, and the vibration in milliseconds.
    #[rustfmt::skip]
    const fn score(self) -> (&'static [Note], u32) {
        match self {
            Self::Roll => (&[(Triangle, 520, 240, 0, 45), (Triangle, 610, 280, 170, 40), (Triangle, 470, 220, 330, 40), (Triangle, 560, 260, 450, 35), (Triangle, 400, 180, 540, 55)], 10),
            Self::Bank => (&[(Sine, 784, 784, 0, 130), (Sine, 988, 988, 80, 130), (Sine, 1319, 1319, 160, 260)], 15),
            Self::Bust => (&[(Triangle, 311, 294, 0, 180), (Triangle, 233, 130, 170, 380)], 45),
            Self::Step => (&[(Triangle, 190, 110, 0, 60)], 5),
            Self::PickUp => (&[(Triangle, 880, 1320, 0, 90), (Sine, 1760, 1760, 70, 180)], 15),
            Self::Flood => (&[(Sine, 70, 190, 0, 750), (Sine, 300, 620, 120, 110), (Sine, 380, 800, 280, 100), (Sine, 330, 700, 430, 110), (Sine, 460, 950, 590, 120)], 60),
            Self::Fight => (&[(Sawtooth, 196, 196, 0, 130), (Sawtooth, 294, 294, 140, 320)], 25),
            Self::Bell => (&[(Sine, 660, 658, 0, 1100), (Sine, 1585, 1580, 0, 600), (Sine, 660, 658, 330, 1100)], 40),
            Self::Hit => (&[(Square, 200, 55, 0, 150)], 25),
            Self::Miss => (&[(Sine, 900, 250, 0, 240)], 5),
            Self::Double => (&[(Square, 240, 60, 0, 130), (Square, 170, 40, 120, 260)], 55),
            Self::Riposte => (&[(Sawtooth, 700, 2100, 0, 110), (Square, 220, 50, 110, 200)], 40),
            Self::Guard => (&[(Triangle, 1245, 1200, 0, 260), (Square, 415, 400, 0, 90)], 15),
            Self::Win => (&[(Triangle, 523, 523, 250, 160), (Triangle, 659, 659, 380, 160), (Triangle, 784, 784, 510, 160), (Triangle, 1047, 1047, 640, 700), (Sine, 659, 659, 640, 700)], 80),
        }
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(milliseconds: u32) -> Result<(), JsValue>;
}

thread_local! {
    static HAS_GESTURE: Cell<bool> = const { Cell::new(false) };
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
    static BEDTIME: Cell<Option<page::Timer>> = const { Cell::new(None) };
}

/// Until the player has clicked or typed, [`play`] does nothing.
pub fn wait_for_gesture() {
    for gesture in ["click", "keydown"] {
        page::listen(gesture, |event| HAS_GESTURE.set(HAS_GESTURE.get() || event.is_trusted()));
    }
}

/// On iOS a context can stay "interrupted" after a call, and only a new one plays again.
fn context() -> Option<AudioContext> {
    CONTEXT.with_borrow_mut(|context| {
        let is_stuck = |context: &mut AudioContext| {
            !matches!(context.state(), AudioContextState::Running | AudioContextState::Suspended)
        };
        if let Some(closing) = context.take_if(is_stuck).map(|stuck| stuck.close()) {
            spawn(async { drop(page::settled(closing).await) });
        }
        if context.is_none() {
            *context = AudioContext::new().ok();
        }
        context.clone()
    })
}

/// After the paint, which it would delay. A frame later is too soon to hear as late.
pub fn play(cue: Cue) {
    if HAS_GESTURE.get() {
        page::after_paint(move || play_now(cue));
    }
}

fn play_now(cue: Cue) {
    let (notes, vibration) = cue.score();
    let _ = vibrate(vibration);
    let Some(context) = context() else { return };
    let (asked_at, resumed, sleeper) = (page::now(), context.resume(), context.clone());
    let fall_asleep = move || spawn(async move { drop(page::settled(sleeper.suspend()).await) });
    BEDTIME.set(Some(page::after(SLEEP_AFTER, fall_asleep)));
    spawn(async move {
        if page::settled(resumed).await.is_ok() && page::now() - asked_at < LATE_MILLISECONDS {
            let _ = notes.iter().try_for_each(|&note| schedule(&context, note));
        }
    });
}

fn schedule(context: &AudioContext, (wave, from, to, delay, length): Note) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(delay) / 1000.0;
    let end = start + f64::from(length) / 1000.0;
    let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(wave);
    oscillator
        .frequency()
        .set_value_at_time(from.into(), start)?
        .exponential_ramp_to_value_at_time(to.into(), end)?;
    // Square and sawtooth waves sound much louder at the same gain.
    let loudness = if matches!(wave, Sine | Triangle) { 0.2 } else { 0.08 };
    volume
        .gain()
        .set_value_at_time(loudness, start)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
