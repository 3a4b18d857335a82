//! Opening the window. Bevy panics on a dead display, a missing library or no graphics driver, so that is caught and explained.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use bevy::log::tracing_subscriber::filter::dynamic_filter_fn;
use bevy::log::tracing_subscriber::{Layer, fmt};
use bevy::log::{BoxedFmtLayer, Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{WindowResizeConstraints, WindowResolution};

use super::ui::GAME_NAME;

/// Not translated: with no window, the reason goes to the command line.
pub(super) fn open() -> Result<App, String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)".into());
    }

    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let app = panic::catch_unwind(AssertUnwindSafe(app));
    panic::set_hook(usual_hook);
    app.map_err(|panic| explanation(&*panic))
}

/// Not translated: it goes to the command line.
fn explanation(panic: &(dyn Any + Send)) -> String {
    if !has_graphics_driver() {
        return format!("no graphics driver was found. {}", driver_advice(std::env::consts::OS));
    }
    let cause = panic.downcast_ref::<String>().map_or("no cause was given", String::as_str);
    // The library's own words come last, after where in its source it failed.
    let cause = cause.rsplit("error: ").next().unwrap_or(cause).trim_end_matches(" })");
    format!("the display could not be reached ({cause})")
}

/// Not translated: it goes to the command line.
fn driver_advice(system: &str) -> &'static str {
    match system {
        "windows" => {
            "Install the latest driver from the maker of your graphics card: the game needs DirectX 12 or Vulkan"
        }
        "macos" => "The game needs a Mac that has Metal. Updating macOS updates its driver",
        _ => "Install your system's Vulkan driver: on Debian and Ubuntu, mesa-vulkan-drivers and libvulkan1",
    }
}

/// A sound device that is unplugged fails many times a second. Once is enough to say.
fn terminal_log(_: &mut App) -> Option<BoxedFmtLayer> {
    let has_told = AtomicBool::new(false);
    let is_news =
        dynamic_filter_fn(move |event, _| !event.target().starts_with("rodio") || !has_told.swap(true, Relaxed));
    Some(fmt::Layer::default().with_writer(std::io::stderr).with_filter(is_news).boxed())
}

fn has_graphics_driver() -> bool {
    let graphics = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    !bevy::tasks::block_on(graphics.enumerate_adapters(wgpu::Backends::all())).is_empty()
}

fn app() -> App {
    let mut window = Window {
        title: GAME_NAME.into(),
        resolution: WindowResolution::new(1280, 720),
        resize_constraints: WindowResizeConstraints { min_width: 800.0, min_height: 450.0, ..default() },
        ..default()
    };
    window.set_maximized(true);
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: Level::ERROR, fmt_layer: terminal_log, ..default() })
        // It would show every click a frame later.
        .disable::<PipelinedRenderingPlugin>();
    #[cfg(target_os = "linux")]
    super::audio::quieten_alsa();
    let mut app = App::new();
    app.add_plugins(plugins);
    app
}

#[test]
fn the_advice_on_drivers_suits_the_system() {
    assert_eq!(
        ["linux", "windows", "macos"].map(|system| driver_advice(system).contains("Debian")),
        [true, false, false]
    );
}
