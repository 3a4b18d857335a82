// Each light is a fan of triangles that ends where its rays do. They add up in the light map.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// `uv` is the way from the light, in ranges, with x along its facing. The colour's alpha is the cosine of its cone's edge.
@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let far = length(in.uv);
    let left = max(1.0 - far, 0.0);
    var strength = left * left;
    let edge = in.color.a;
    if edge > -1.0 {
        let inside = (in.uv.x / max(far, 0.0001) - edge) / (1.0 - edge);
        let spill = 0.4 * smoothstep(0.0, 0.3, inside);
        let core = 0.6 * smoothstep(0.6, 0.9, inside);
        strength = left * (0.35 + 0.65 * left) * (spill + core);
    }
    return vec4(in.color.rgb * strength, 1.0);
}
