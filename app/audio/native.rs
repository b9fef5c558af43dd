//! Core Audio on macOS and WASAPI on Windows, through cpal.

use std::error::Error;
use std::sync::{Arc, mpsc};

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::shared::SharedMixer;

/// Plays until the device fails, calling `opened` once it has accepted the stream.
pub fn play(shared: &Arc<SharedMixer>, opened: &dyn Fn()) -> Result<(), Box<dyn Error>> {
    let device = cpal::default_host().default_output_device().ok_or("no sound device")?;
    // Both systems mix in 32-bit floats.
    let config: cpal::StreamConfig = device.default_output_config()?.into();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    let (shared, (failed, failure)) = (Arc::clone(shared), mpsc::channel());
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let mut mixer = shared.mixer();
        for frame in samples.chunks_mut(channels) {
            frame.fill(mixer.next_sample(rate));
        }
    };
    let on_error = move |error: cpal::Error| {
        if !matches!(
            error.kind(),
            ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied
        ) {
            let _ = failed.send(error);
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None)?;
    stream.play()?;
    opened();
    Err(failure.recv()?.into())
}
