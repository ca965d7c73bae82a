// The loops that would cross the FFI thousands of times if Python ran them. They only copy and convert.
globalThis.lanterneLoops = (THREE) => {
  const [position, scale, normal] = [0, 0, 0].map(() => new THREE.Vector3());
  const euler = new THREE.Euler(), turn = new THREE.Quaternion(), matrix = new THREE.Matrix4();
  const normalMatrix = new THREE.Matrix3(), [colour, top, foot] = [0, 0, 0].map(() => new THREE.Color());
  // A pose is nine numbers: x, y, z, yaw, pitch, roll, width, height, depth.
  const compose = (v, at, size = scale.fromArray(v, at + 6)) =>
    matrix.compose(position.fromArray(v, at), turn.setFromEuler(euler.set(v[at + 4], v[at + 3], v[at + 5], "YXZ")), size);
  const free = (value) => value instanceof THREE.Texture && value.dispose(); // A spent proxy has no properties.
  return {
    poseOf(thing) {
      const { x, y, z } = euler.copy(thing.rotation).reorder("YXZ");
      return [...thing.position, y, x, z, ...(thing.visible ? thing.scale : [0, 0, 0])];
    },
    pose(things, v) {
      for (let i = 0, at = 0; i < things.length; i++, at += 9) {
        const thing = things[i];
        if (!(thing.visible = v[at + 6] !== 0)) continue;
        thing.position.fromArray(v, at);
        thing.rotation.set(v[at + 4], v[at + 3], v[at + 5], "YXZ");
        thing.scale.fromArray(v, at + 6);
      }
    },
    instance(mesh, v) {
      for (let i = 0; i * 9 < v.length; i++) mesh.setMatrixAt(i, compose(v, i * 9));
      mesh.instanceMatrix.needsUpdate = true;
      mesh.boundingSphere = mesh.boundingBox = null; // Three.js computes them again when it needs them.
    },
    tint(mesh, hexes) {
      hexes.forEach((hex, i) => mesh.setColorAt(i, colour.setHex(hex)));
      mesh.instanceColor.needsUpdate = true;
    },
    // A row is a pose, then frame, shape, colour, foot colour and bevel. A frame is a pose and its outer frame.
    merge(shapes, rows, frameRows, textureSize) {
      const frames = [], index = [];
      const within = (frame) => (frame < 0 ? matrix : matrix.premultiply(frames[frame]));
      for (let at = 0; at < frameRows.length; at += 10) frames.push((compose(frameRows, at), within(frameRows[at + 9])).clone());
      let total = 0, next = 0;
      for (let at = 0; at < rows.length; at += 14) total += shapes[rows[at + 10]].attributes.position.count;
      const geometry = new THREE.BufferGeometry();
      const [positions, normals, colours, uvs] = Object.entries({ position: 3, normal: 3, color: 3, uv: 2 }).map(
        ([name, size]) => geometry.setAttribute(name, new THREE.Float32BufferAttribute(total * size, size)).attributes[name].array);
      for (let at = 0; at < rows.length; at += 14) {
        const shape = shapes[rows[at + 10]], from = shape.attributes, count = from.position.count;
        const size = scale.fromArray(rows, at + 6).clone(), bevel = Math.min(rows[at + 13], size.x / 2, size.y / 2, size.z / 2);
        compose(rows, at, bevel > 0 ? scale.setScalar(1) : size);
        normalMatrix.getNormalMatrix(within(rows[at + 9]));
        top.setHex(rows[at + 11]), foot.setHex(rows[at + 12]), size.multiplyScalar(0.5).subScalar(bevel);
        for (let i = 0; i < (shape.index?.count ?? count); i++) index.push(next + (shape.index?.array[i] ?? i));
        for (let i = 0; i < count; i++, next++) {
          const { x, y, z } = position.fromBufferAttribute(from.position, i);
          normal.fromBufferAttribute(from.normal, i);
          if (bevel > 0) position.set(Math.sign(x), Math.sign(y), Math.sign(z)).multiply(size).addScaledVector(normal, bevel);
          position.applyMatrix4(matrix).toArray(positions, next * 3);
          normal.applyNormalMatrix(normalMatrix).toArray(normals, next * 3);
          colour.lerpColors(foot, top, Math.min(Math.max(y + 0.5, 0), 1)).toArray(colours, next * 3);
          const level = Math.abs(normal.y) > 0.7, sideways = !level && Math.abs(normal.x) > Math.abs(normal.z);
          uvs[next * 2] = textureSize ? (sideways ? position.z : position.x) / textureSize : from.uv?.getX(i) ?? 0;
          uvs[next * 2 + 1] = textureSize ? (level ? -position.z : position.y) / textureSize : from.uv?.getY(i) ?? 0;
        }
      }
      return geometry.setIndex(index);
    },
    paint(context, strokes) {
      for (const [name, ...values] of JSON.parse(strokes)) {
        if (typeof context[name] === "function") context[name](...values);
        else if (Array.isArray(values[0])) {
          const [points, stops] = values[0], gradient = context[points.length > 4 ? "createRadialGradient" : "createLinearGradient"](...points);
          for (const stop of stops) gradient.addColorStop(...stop);
          context[name] = gradient;
        } else context[name] = values[0];
      }
    },
    // Draws everything once, into a single pixel, so that no shader is compiled during play.
    warm(renderer, scene, render) {
      // Asking about a shader waits for all that the GPU has to do, so every question goes before the drawing.
      for (const program of renderer.info.programs) program.getUniforms();
      const before = [];
      scene.traverse((thing) => thing.isLight || before.push([thing, thing.visible, thing.frustumCulled]));
      for (const [thing] of before) (thing.visible = true), (thing.frustumCulled = false);
      const shadowsDue = renderer.shadowMap.needsUpdate;
      renderer.setScissor(0, 0, 1, 1), renderer.setScissorTest(true), render(), renderer.setScissorTest(false);
      renderer.shadowMap.needsUpdate = shadowsDue;
      for (const [thing, visible, frustumCulled] of before) Object.assign(thing, { visible, frustumCulled });
    },
    dispose(resource) {
      if (!resource.isObject3D) return resource.dispose();
      resource.removeFromParent().traverse((thing) => {
        for (const material of [thing.material ?? []].flat()) {
          Object.values(material).forEach(free);
          Object.values(material.uniforms ?? {}).forEach((uniform) => free(uniform.value));
          material.dispose();
        }
        free(thing.background), free(thing.environment), thing.geometry?.dispose(), thing.skeleton?.dispose(), thing.dispose?.();
      });
    },
    gamepad() {
      // Pedals, throttles and even some keyboards are listed too, with no mapping and an axis at rest on −1.
      const pad = navigator.getGamepads?.().find((each) => each && each.mapping !== "");
      return pad ? [[0, 1, 2, 3].map((i) => pad.axes[i] ?? 0), pad.buttons.flatMap((button, i) => (button.pressed ? [i] : []))] : [];
    },
  };
};
