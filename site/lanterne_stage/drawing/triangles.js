// Loops over a whole geometry's triangles. The geometry is indexed, and its attributes are plain floats.

const ON_THE_PLANE = 1e-4;

/** Cuts every triangle along a grid of cubes, so that no two neighbouring vertices are far apart. */
export function dice(geometry, side) {
  const points = Array.from(geometry.attributes.position.array);
  const firstAdded = points.length / 3;
  /** For each new vertex: the two that it lies between, and how far along. */
  const added = [];
  const known = new Map();
  const corners = [];

  function between(a, b, share) {
    const edge = Math.min(a, b) * 2 ** 24 + Math.max(a, b);
    if (!known.has(edge)) {
      known.set(edge, points.length / 3);
      added.push(a, b, share);
      for (let i = 0; i < 3; i++) points.push(points[a * 3 + i] * (1 - share) + points[b * 3 + i] * share);
    }
    return known.get(edge);
  }

  function split(polygon, axis, plane) {
    const below = [];
    const above = [];
    for (let i = 0; i < polygon.length; i++) {
      const a = polygon[i];
      const b = polygon[(i + 1) % polygon.length];
      const from = points[a * 3 + axis] - plane;
      const to = points[b * 3 + axis] - plane;
      if (from <= ON_THE_PLANE) below.push(a);
      if (from >= -ON_THE_PLANE) above.push(a);
      if (Math.min(from, to) < -ON_THE_PLANE && Math.max(from, to) > ON_THE_PLANE) {
        const crossing = between(a, b, from / (from - to));
        below.push(crossing);
        above.push(crossing);
      }
    }
    return [below, above];
  }

  function cut(polygon, axis) {
    if (axis === 3) {
      for (let i = 2; i < polygon.length; i++) corners.push(polygon[0], polygon[i - 1], polygon[i]);
      return;
    }
    let least = Infinity;
    let most = -Infinity;
    for (let i = 0; i < polygon.length; i++) {
      least = Math.min(least, points[polygon[i] * 3 + axis]);
      most = Math.max(most, points[polygon[i] * 3 + axis]);
    }
    let rest = polygon;
    for (let n = Math.floor((least + 2 * ON_THE_PLANE) / side) + 1; n * side < most - 2 * ON_THE_PLANE; n++) {
      const [below, above] = split(rest, axis, n * side);
      cut(below, axis + 1);
      rest = above;
    }
    cut(rest, axis + 1);
  }

  const given = geometry.index.array;
  for (let at = 0; at < given.length; at += 3) cut([given[at], given[at + 1], given[at + 2]], 0);
  for (const [name, { array, itemSize, constructor: Attribute }] of Object.entries(geometry.attributes)) {
    const values = new Float32Array((points.length / 3) * itemSize);
    values.set(array);
    for (let at = 0, to = firstAdded * itemSize; at < added.length; at += 3) {
      const share = added[at + 2];
      for (let i = 0; i < itemSize; i++) {
        values[to++] =
          values[added[at] * itemSize + i] * (1 - share) + values[added[at + 1] * itemSize + i] * share;
      }
    }
    geometry.setAttribute(name, new Attribute(values, itemSize));
  }
  return geometry.setIndex(corners);
}

/** A geometry that shares these vertices, less the triangles that turn their back on all of the `eyes`. */
export function facing(geometry, eyes) {
  const points = geometry.attributes.position.array;
  const normals = geometry.attributes.normal.array;
  const given = geometry.index.array;
  const corners = [];

  function faces(vertex) {
    const at = vertex * 3;
    for (let eye = 0; eye < eyes.length; eye += 3) {
      let along = 0;
      for (let i = 0; i < 3; i++) along += (eyes[eye + i] - points[at + i]) * normals[at + i];
      if (along > 0) return true;
    }
    return false;
  }

  for (let at = 0; at < given.length; at += 3) {
    if (faces(given[at]) || faces(given[at + 1]) || faces(given[at + 2])) {
      corners.push(given[at], given[at + 1], given[at + 2]);
    }
  }
  const front = new geometry.constructor();
  Object.assign(front.attributes, geometry.attributes);
  return front.setIndex(corners);
}

const IN_FRONT = 0.3; // A wall belongs to the zone that it faces.

/**
 * Files each triangle under its zone. `plan` gives the zone of each square, row by row from the origin,
 * and 0 to a square that has none. Gives a function that takes zones, and leaves only theirs to be drawn.
 */
export function zone(geometry, plan, columns, side) {
  const { index } = geometry;
  const points = geometry.attributes.position.array;
  const normals = geometry.attributes.normal.array;
  const corners = index.array;
  const lists = [];

  function zoneAt(x, z) {
    const column = Math.floor(x / side);
    return column >= 0 && column < columns ? (plan[Math.floor(z / side) * columns + column] ?? 0) : 0;
  }

  for (let at = 0; at < corners.length; at += 3) {
    const a = corners[at] * 3;
    const b = corners[at + 1] * 3;
    const c = corners[at + 2] * 3;
    const x = (points[a] + points[b] + points[c]) / 3;
    const z = (points[a + 2] + points[b + 2] + points[c + 2]) / 3;
    const found = zoneAt(x + normals[a] * IN_FRONT, z + normals[a + 2] * IN_FRONT) || zoneAt(x, z);
    lists[found] ??= [];
    lists[found].push(corners[at], corners[at + 1], corners[at + 2]);
  }
  const filed = lists.map((list) => corners.constructor.from(list));

  return (zones) => {
    let count = 0;
    for (const number of zones) {
      if (!filed[number]) continue;
      corners.set(filed[number], count);
      count += filed[number].length;
    }
    geometry.setDrawRange(0, count);
    if (!count) return;
    index.clearUpdateRanges();
    index.addUpdateRange(0, count);
    index.needsUpdate = true;
  };
}
