// The light on each point of the deck. What is beneath is multiplied by twice the result.

#import bevy_sprite::{mesh2d_vertex_output::VertexOutput, mesh2d_view_bindings::view}

struct Ambience {
    // Where no light falls. The alpha is what a full light map is worth there.
    seen: vec4<f32>,
    unseen: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> ambience: Ambience;
// A texel a square: seen, open, part of the ship, and how clean.
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var sight: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var sight_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var light_map: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var light_sampler: sampler;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let square = textureSampleLevel(sight, sight_sampler, in.uv, 0.0);
    let on_screen = (in.position.xy - view.viewport.xy) / view.viewport.zw;
    let beams = textureSampleLevel(light_map, light_sampler, on_screen, 0.0).rgb;

    // Dividing by how open it is gives each face of a wall the sight of the room that it looks into.
    let share = square.r / max(square.g, 0.004);
    let seen = smoothstep(0.47, 0.53, share) * smoothstep(0.0, 0.3, square.g);
    // A pale line runs along the edge of sight, so that it is never taken for the edge of a shadow.
    let edge = (1.0 - smoothstep(0.02, 0.05, abs(share - 0.53))) * step(0.5, square.g);
    // What is out of sight is ruled like a screen, so that no lamp there can be taken for sight.
    let ruling = select(1.1, 0.25, fract(in.position.y / max(3.0, floor(view.viewport.w / 240.0))) < 0.34);
    let in_sight = ambience.seen.rgb * (1.0 + 1.1 * edge) + beams * ambience.seen.a;
    let out_of_sight = (ambience.unseen.rgb + beams * ambience.unseen.a) * ruling;
    // Starlight keeps the outline of the hull.
    let starlight = ambience.unseen.rgb * 1.5 * (1.0 - square.g);
    let light = (mix(out_of_sight, in_sight, seen) + starlight) * square.a;

    let exposed = 1.0 - exp(-0.6 * light);
    return vec4(mix(vec3(0.5), exposed, step(0.2, square.b)), 1.0);
}
