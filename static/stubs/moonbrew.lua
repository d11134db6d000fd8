---@meta
-- The Moonbrew API for the Lua language server, generated from the engine's binding declarations.

---A handle to an actor. It stays safe to use after the actor has gone.
---@class Actor
---@field is_valid boolean Whether it is still alive.
---@field properties table? What a level editor gave it, if it was an object of a map.
---@field object table? If it was an object of a map: its class, width and height, and the points of a polygon or line.
---@field entity Entity The same actor as an entity, in a game with a main script.
local Actor_ = {}

---Whether it is still alive.
---@return boolean
function Actor_:IsValid() end

---Its name; empty once it has gone.
---@return string
function Actor_:GetName() end

---Its number, unique among live actors.
---@return integer
function Actor_:GetUID() end

---The same as GetUID.
---@return integer
function Actor_:GetID() end

---Whether it and all its ancestors are switched on.
---@return boolean
function Actor_:IsActive() end

---Switches it and its descendants on or off, calling OnActivate or OnDeactivate now.
---@param active boolean
function Actor_:SetActive(active) end

---Copies it and its descendants, each component through its Copy.
---@return Actor? # Nil if it has gone.
function Actor_:Clone() end

---Its parent.
---@return Actor?
function Actor_:GetParent() end

---Its direct children, oldest first.
---@return Actor[]
function Actor_:GetChildren() end

---How many direct children it has.
---@return integer
function Actor_:GetChildCount() end

---Moves it in the hierarchy, keeping its place in the world.
---@param parent? Actor Nil makes it a root.
---@return boolean # False for an actor that has gone, or a cycle.
function Actor_:SetParent(parent) end

---Its component with that key.
---@param key string
---@return any?
function Actor_:GetComponentByKey(key) end

---Its first component of that type, by key.
---@param type string
---@return any?
function Actor_:GetComponent(type) end

---All its components of that type, by key.
---@param type string
---@return table
function Actor_:GetComponents(type) end

---The first component of that type on it or a descendant.
---@param type string
---@return any?
function Actor_:GetComponentInChildren(type) end

---All components of that type on it and its descendants.
---@param type string
---@return table
function Actor_:GetComponentsInChildren(type) end

---Adds a component. It is awake at once and starts next tick.
---@param type string
---@param overrides? table Fields to set before it wakes, such as {enabled = false}.
---@return any? # Nil for an unknown type.
function Actor_:AddComponent(type, overrides) end

---Hides and disables one of its components; OnDestroy follows later in the tick.
---@param component table|userdata
function Actor_:RemoveComponent(component) end

---Starts a component's OnUpdate.
---@param component table|userdata One of this actor's.
function Actor_:StartUpdatingComponent(component) end

---Starts a component's OnWallUpdate, which runs while the actor is in view.
---@param component table|userdata One of this actor's.
function Actor_:StartWallUpdatingComponent(component) end

---Stops a component's OnUpdate.
---@param component table|userdata One of this actor's.
function Actor_:StopUpdatingComponent(component) end

---Stops a component's OnWallUpdate, which runs while the actor is in view.
---@param component table|userdata One of this actor's.
function Actor_:StopWallUpdatingComponent(component) end

---Calls fn(actor) now, as a sequence: it may wait, and ends with the actor.
---@param fn function
---@param options? table while_paused: wait in the player's time, through pauses and slow motion.
---@return Task
function Actor_:Run(fn, options) end

---Calls fn(actor) once, after that time.
---@param seconds number
---@param fn function
---@return Task
function Actor_:DoTaskInTime(seconds, fn) end

---Calls fn(actor) after each period, at most once a tick, without drifting.
---@param seconds number
---@param fn function
---@return Task
function Actor_:DoPeriodicTask(seconds, fn) end

---Moves numeric fields from where they are when it begins to the given values.
---@param target table|userdata
---@param goals table<string, number>
---@param seconds number
---@param options? table ease (a name such as "out_quad", or a function), delay, on_done(actor), while_paused.
---@return Task
function Actor_:DoTween(target, goals, seconds, options) end

---Its id in db.
---@return string
function Actor_:GetUUID() end

---Has the engine move an entity each tick. Other keys are yours to use.
---@class Body
---@field vx number Metres a second, to the right.
---@field vy number Metres a second, up the screen.
---@field vz number Metres a second, along z.
---@field gravity number Metres a second squared, down the screen.
---@field max_fall number? The fastest that it falls; nil for no limit.
---@field on_ground boolean Whether its last move was stopped from below.
local Body_ = {}

---A hero or a walker, moved by the engine after each tick's updates.
---@class CharacterBody
---@field actor Actor The actor that it is on.
---@field key string Its key on that actor.
---@field enabled boolean False switches the component off.
---@field shape string "box" or "capsule".
---@field width number In units.
---@field height number In units. On a floor, its feet stay where they are.
---@field collision_layer integer 1 to 31.
---@field collision_mask integer Bit n - 1 accepts layer n. Maps and solid entities are on layer 1.
---@field max_slope number The steepest floor, in degrees.
---@field vx number Units a second; on a floor, along it.
---@field vy number Units a second, along the world's y.
---@field gravity number Units a second squared, down the screen.
---@field max_fall number The fastest that it falls.
---@field step_height number The highest ledge that it walks onto.
---@field snap number The deepest drop that it follows without leaving the floor, besides slopes.
---@field on_floor boolean Whether it stands on something.
---@field on_ceiling boolean Whether its last move was stopped from above.
---@field on_wall integer -1 or 1 if its last move was stopped on the left or the right; else 0.
---@field air_time number Seconds since it last stood on a floor.
---@field floor_normal Vector2 Of the floor that it stands on; zero in the air.
---@field floor_actor Actor? What it stands on.
local CharacterBody_ = {}

---Leaves a one-way floor.
---@return boolean # False if it stands on none.
function CharacterBody_:DropThrough() end

---Entities by UUID, and the data on them.
---@class Database
local Database_ = {}

---Makes an entity that only holds data.
---@return string # Its UUID.
function Database_:create() end

---Ends an entity, an actor too. One that does not exist is ignored.
---@param id string
function Database_:destroy(id) end

---Whether the entity is alive.
---@param id string?
---@return boolean
function Database_:exists(id) end

---The entity as an actor.
---@param id string
---@return Actor? # Nil if it has ended or only holds data.
function Database_:actor(id) end

---Puts data on an entity. The table itself is kept, not a copy.
---@param id string
---@param name string
---@param data table
---@return table # The data.
function Database_:set(id, name, data) end

---The entity's data of that name, or else its first component of that type.
---@param id string
---@param name string
---@return any?
function Database_:get(id, name) end

---Takes data off an entity, if it is there.
---@param id string
---@param name string
function Database_:remove(id, name) end

---For `for id, a, b in db:query("A", "B")`: the entities that have all of these, oldest first.
---@param ... any Names of data or of component types.
---@return function
function Database_:query(...) end

---All data, as a table that either save API takes.
---@return table
function Database_:dump() end

---Replaces all data and data-only entities. A bad dump raises and changes nothing.
---@param dump table
function Database_:restore(dump) end

---Anything in the scene. An entity is always the same value.
---@class Entity
---@field id integer Counts from 1 in each scene.
---@field name string What scene.find knows it by.
---@field kind string The name of its behaviour.
---@field alive boolean False once it has been despawned.
---@field state table? Its own values, which the trace records.
---@field properties table? What a level editor gave it, if it was an object of a map.
---@field actor Actor The same entity as an actor, which can take components.
---@field x number Its position, relative to its parent.
---@field y number Its position, relative to its parent.
---@field z number Its position, relative to its parent.
---@field visible boolean A hidden entity still updates and collides.
---@field model string? Its shape, and without a hitbox its box.
---@field material string? For the parts of its model that name none.
---@field layer integer Higher layers are drawn later.
---@field frame integer The cell of its sheet, from 0; it wraps.
---@field anim string? The clip that is playing. Setting the same one again changes nothing.
---@field anim_done boolean Whether a clip that neither loops nor leads on has finished.
---@field parent Entity|string? Setting it keeps the local position, rotation and scale.
---@field hitbox number[][]? The least and greatest local corner. Reading gives a copy.
---@field body Body|table? Assign a table of a Body's fields to start one, and nil to stop it.
local Entity_ = {}

---Ends it at once, and then its children.
function Entity_:despawn() end

---Its position, relative to its parent.
---@return number # x
---@return number # y
---@return number # z
function Entity_:position() end

---Its scale, relative to its parent.
---@return number # x
---@return number # y
---@return number # z
function Entity_:scale() end

---Degrees about x (-90..90), y and z (-180..180).
---@return number # x
---@return number # y
---@return number # z
function Entity_:rotation() end

---Where it was in the world at the end of the last tick.
---@return number # x
---@return number # y
---@return number # z
function Entity_:world_position() end

---Sets its position, relative to its parent.
---@param x number
---@param y number
---@param z number
function Entity_:set_position(x, y, z) end

---Adds to its position, through anything in the way.
---@param x number
---@param y number
---@param z number
function Entity_:move(x, y, z) end

---Sets its scale; a negative one mirrors.
---@param x number
---@param y number
---@param z number
function Entity_:set_scale(x, y, z) end

---Sets degrees about each axis: z is applied first, then x, then y.
---@param x number
---@param y number
---@param z number
function Entity_:set_rotation(x, y, z) end

---Starts a clip from its beginning.
---@param clip string
---@param o? table For a glTF model: fade (0), in seconds from the pose before; loop (true); speed (1).
function Entity_:play(clip, o) end

---The names of the clips that it can play, sorted.
---@return string[]
function Entity_:clips() end

---Its live children, by id.
---@return Entity[]
function Entity_:children() end

---Its world box at the end of the last tick: the least x, y and z, then the greatest.
---@return number? # And five more; nil if it has no box.
function Entity_:bounds() end

---The entities whose boxes overlapped its own at the end of the last tick, by id.
---@param tag? string Only those with this tag.
---@return Entity[]
function Entity_:overlapping(tag) end

---Whether it has the tag.
---@param tag string
---@return boolean
function Entity_:has_tag(tag) end

---Adds a tag that it does not have yet.
---@param tag string
function Entity_:add_tag(tag) end

---Removes a tag.
---@param tag string
function Entity_:remove_tag(tag) end

---Its tags, in the order added.
---@return string[]
function Entity_:tags() end

---Moves by a distance in the world, stopping at entities and map cells tagged solid or one_way.
---@param dx number
---@param dy number
---@param dz? number 0 by default.
---@return table # Whether it was stopped on the left, right, up or down, as seen on screen.
function Entity_:move_and_slide(dx, dy, dz) end

---Works wherever the asset's name does.
---@class FontHandle
local FontHandle_ = {}

---Works wherever the asset's name does.
---@class ImageHandle
---@field width integer In pixels.
---@field height integer In pixels.
local ImageHandle_ = {}

---A link between two bodies, which then do not collide. It ends with either.
---@class Joint
local Joint_ = {}

---False once it or either body has gone.
---@return boolean
function Joint_:IsValid() end

---Lets the bodies go.
function Joint_:Destroy() end

---distance, revolute, weld, prismatic, wheel or motor.
---@return string
function Joint_:GetKind() end

---Drives it. A weld has no motor.
---@param on boolean
---@param speed number Degrees a second if it turns, otherwise units a second.
---@param max_force number
function Joint_:SetMotor(on, speed, max_force) end

---Bounds it: degrees for a revolute joint, otherwise units. Weld and motor joints have none.
---@param on boolean
---@param lower number
---@param upper number
function Joint_:SetLimits(on, lower, upper) end

---Makes it springy. A motor joint has no spring.
---@param on boolean
---@param hertz number
---@param damping_ratio number
function Joint_:SetSpring(on, hertz, damping_ratio) end

---Brightens the world above the colour of Screen.SetAmbient.
---@class Light
---@field actor Actor The actor that it is on.
---@field key string Its key on that actor.
---@field enabled boolean False switches the component off.
---@field radius number Where it has faded to nothing, in units.
---@field color string|number[] Its hue.
---@field intensity number Above 1, it stays bright further out.
---@field cone number Its opening, in degrees.
---@field angle number Where the cone points, in degrees from the actor's own x axis.
---@field shadows boolean Whether solid tiles and other actors' bodies block it.
local Light_ = {}

---A matrix of four columns: m[1] to m[4] give and take copies of them.
---@class Mat4
---@operator unm: Mat4
---@operator add(Mat4|number): Mat4
---@operator sub(Mat4|number): Mat4
---@operator div(number): Mat4
---@operator mul(Mat4|Vec4|number): Mat4|Vec4
local Mat4_ = {}

---A value of its own: assigning one only shares it.
---@return Mat4
function Mat4_:copy() end

---The factor by which it scales volumes.
---@return number
function Mat4_:determinant() end

---The matrix that undoes it.
---@return Mat4
function Mat4_:inverse() end

---With rows for columns.
---@return Mat4
function Mat4_:transpose() end

---This matrix times a translation.
---@param offset Vec3
---@return Mat4
function Mat4_:translate(offset) end

---This matrix times a scaling.
---@param factors Vec3
---@return Mat4
function Mat4_:scale(factors) end

---This matrix times a rotation.
---@param angle number
---@param axis Vec3
---@return Mat4
function Mat4_:rotate(angle, axis) end

---Works wherever the asset's name does.
---@class MeshHandle
local MeshHandle_ = {}

---Shows a 3D model at its actor's pose, and plays its clips.
---@class Model
---@field actor Actor The actor that it is on.
---@field key string Its key on that actor.
---@field enabled boolean False switches the component off.
---@field model string A .glb or .gltf in models/, or a .vmodel.
---@field material string A .vmat for the parts that have no material.
---@field clip string The clip that plays, or empty. Setting another starts it at once.
---@field loop boolean False holds the clip's last pose.
---@field speed number 1 plays clips as they were made, and below 0 backwards.
---@field time number Seconds into the clip.
---@field done boolean Whether a clip that does not loop has ended.
---@field scale number Units for each metre of the model.
---@field yaw number Degrees about its upright: 0 faces the viewer, and 90 right.
---@field pitch number Degrees by which its top leans toward the viewer.
---@field z number Units toward the viewer from its actor. What is behind a sprite's z is covered by it.
local Model_ = {}

---Starts a clip, or for an empty name the rest pose.
---@param clip string
---@param o? table fade (0), in seconds from the pose before; loop (true).
---@return boolean # False, with no change, if it is playing already.
function Model_:Play(clip, o) end

---The names of its model's clips, sorted.
---@return string[]
function Model_:GetClips() end

---An emitter of particles. Its rates are for each tick.
---@class ParticleSystem
---@field actor Actor The actor that it is on.
---@field key string Its key on that actor.
---@field enabled boolean False switches the component off.
---@field x number Where particles are born, in the world.
---@field y number Where particles are born, in the world.
---@field frames_between_bursts integer Ticks from one automatic burst to the next.
---@field burst_quantity integer Particles in a burst.
---@field duration_frames integer Ticks that a particle lives.
---@field gravity_scale_x number Added to the velocity each tick.
---@field gravity_scale_y number Added to the velocity each tick.
---@field drag_factor number Multiplies the velocity each tick.
---@field angular_drag_factor number Multiplies the spin each tick.
---@field end_scale number The scale at the end of life; NaN keeps the first.
---@field image string Empty is a white square of 8 pixels.
---@field sorting_order integer Higher is drawn later.
---@field blend string "alpha", or "add" to glow.
---@field start_color_r integer 0..255, at birth.
---@field end_color_r integer At the end of life; outside 0..255 keeps the first.
---@field start_color_g integer 0..255, at birth.
---@field end_color_g integer At the end of life; outside 0..255 keeps the first.
---@field start_color_b integer 0..255, at birth.
---@field end_color_b integer At the end of life; outside 0..255 keeps the first.
---@field start_color_a integer 0..255, at birth.
---@field end_color_a integer At the end of life; outside 0..255 keeps the first.
---@field emit_angle_min number Degrees: 0 is right, 90 down.
---@field emit_angle_max number Degrees: 0 is right, 90 down.
---@field emit_radius_min number Units from x, y.
---@field emit_radius_max number Units from x, y.
---@field start_speed_min number Units a tick, outward.
---@field start_speed_max number Units a tick, outward.
---@field start_scale_min number Scale at birth.
---@field start_scale_max number Scale at birth.
---@field rotation_min number Degrees at birth.
---@field rotation_max number Degrees at birth.
---@field rotation_speed_min number Degrees a tick.
---@field rotation_speed_max number Degrees a tick.
local ParticleSystem_ = {}

---Switches automatic bursts on, as they are at first.
function ParticleSystem_:Play() end

---Switches automatic bursts off. Live particles go on.
function ParticleSystem_:Stop() end

---Emits one burst now.
function ParticleSystem_:Burst() end

---A rotation. Angles are in radians.
---@class Quaternion
---@field x number
---@field y number
---@field z number
---@field w number
---@operator unm: Quaternion
---@operator add(Quaternion): Quaternion
---@operator sub(Quaternion): Quaternion
---@operator div(number): Quaternion
---@operator mul(Quaternion|Vec3|Vec4|number): Quaternion|Vec3|Vec4
local Quaternion_ = {}

---A value of its own: assigning one only shares it.
---@return Quaternion
function Quaternion_:copy() end

---The distance from the origin.
---@return number
function Quaternion_:length() end

---A copy of length 1. Zero stays zero.
---@return Quaternion
function Quaternion_:normalize() end

---The dot product.
---@param b Quaternion
---@return number
function Quaternion_:dot(b) end

---The opposite turn, for length 1.
---@return Quaternion
function Quaternion_:conjugate() end

---The opposite turn.
---@return Quaternion
function Quaternion_:inverse() end

---How far it turns.
---@return number
function Quaternion_:angle() end

---What it turns about.
---@return Vec3
function Quaternion_:axis() end

---Pitch, yaw and roll.
---@return Vec3
function Quaternion_:eulerAngles() end

---The same rotation as a matrix.
---@return Mat4
function Quaternion_:toMat4() end

---This rotation, after a turn about an axis.
---@param angle number
---@param axis Vec3
---@return Quaternion
function Quaternion_:rotate(angle, axis) end

---The rotation that is the fraction t of the shorter way to b.
---@param b Quaternion
---@param t number
---@return Quaternion
function Quaternion_:slerp(b, t) end

---What a component type's OnRegister is given.
---@class Registry
local Registry_ = {}

---Registers a type that this one needs, and runs its OnRegister now. A known name is left as it is.
---@param name string
---@param type? table The type's table, when no file or global of that name gives it.
function Registry_:Register(name, type) end

---A body in the physics world. Its fields are read once, when it starts.
---@class Rigidbody
---@field actor Actor The actor that it is on.
---@field key string Its key on that actor.
---@field enabled boolean False switches the component off.
---@field x number Starting world position.
---@field y number Starting world position.
---@field rotation number Starting degrees, clockwise.
---@field body_type string "dynamic", "static" or "kinematic". It may change at any time.
---@field precise boolean Never passes through other moving bodies.
---@field fixed_rotation boolean Collisions never turn it.
---@field one_way boolean Solid only to what lands on it from above.
---@field gravity_scale number Multiplies gravity.
---@field density number Mass for each square unit of collider and trigger.
---@field angular_friction number Damps turning.
---@field linear_friction number Damps movement.
---@field friction number Grip on other colliders.
---@field bounciness number The share of speed kept in a bounce.
---@field has_collider boolean Whether it is solid.
---@field collider_type string "box", "circle", "capsule" or "polygon".
---@field width number Of a box collider.
---@field height number Of a box or a whole capsule.
---@field radius number Of a circle or capsule.
---@field collider_points number[] 3 to 8 local x, y pairs; a polygon is their convex hull.
---@field has_trigger boolean Whether it senses other triggers.
---@field trigger_type string "box" or "circle".
---@field trigger_width number Of a box trigger.
---@field trigger_height number Of a box trigger.
---@field trigger_radius number Of a circle trigger.
---@field collision_layer integer 1 to 31.
---@field collision_mask integer Bit n - 1 accepts layer n. Both bodies must accept.
local Rigidbody_ = {}

---Where it is in the world.
---@return Vector2
function Rigidbody_:GetPosition() end

---Teleports it, and its Transform.
---@param value Vector2
function Rigidbody_:SetPosition(value) end

---Degrees clockwise, from -180 to 180.
---@return number
function Rigidbody_:GetRotation() end

---Turns it to that many degrees.
---@param value number
function Rigidbody_:SetRotation(value) end

---Where its top points.
---@return Vector2
function Rigidbody_:GetUpDirection() end

---Turns its top that way.
---@param value Vector2
function Rigidbody_:SetUpDirection(value) end

---Where its right side points.
---@return Vector2
function Rigidbody_:GetRightDirection() end

---Turns its right side that way.
---@param value Vector2
function Rigidbody_:SetRightDirection(value) end

---Units a second.
---@return Vector2
function Rigidbody_:GetVelocity() end

---Units a second. Dropped before it has started.
---@param value Vector2
function Rigidbody_:SetVelocity(value) end

---Degrees a second.
---@return number
function Rigidbody_:GetAngularVelocity() end

---Degrees a second. Dropped before it has started.
---@param value number
function Rigidbody_:SetAngularVelocity(value) end

---Pushes at its centre for one step.
---@param value Vector2
function Rigidbody_:AddForce(value) end

---Twists it for one step.
---@param value number
function Rigidbody_:AddTorque(value) end

---Changes its momentum at once.
---@param value Vector2
function Rigidbody_:ApplyImpulse(value) end

---How strongly gravity pulls it.
---@return number
function Rigidbody_:GetGravityScale() end

---Sets how strongly gravity pulls it.
---@param value number
function Rigidbody_:SetGravityScale(value) end

---That of collider and trigger together; 0 before it has started.
---@return number
function Rigidbody_:GetMass() end

---Removes it from its actor. Raises inside a contact callback; use RemoveComponent there.
function Rigidbody_:OnDestroy() end

---Works wherever the asset's name does.
---@class SoundHandle
---@field seconds number Its length.
local SoundHandle_ = {}

---Plays clips on a SpriteRenderer.
---@class SpriteAnimation
---@field actor Actor The actor that it is on.
---@field key string Its key on that actor.
---@field enabled boolean False switches the component off.
---@field animation_resource string A path under animations/; empty plays the tags of the sprite.
---@field renderer_key string The key of the SpriteRenderer to animate.
---@field clip string The clip to begin with; empty is none.
---@field current_clip string Empty when stopped.
---@field frame integer The frame of the clip, from 1; 0 when stopped.
---@field elapsed_ticks integer Ticks spent in this frame.
---@field playing boolean A clip is selected and enabled, and neither paused nor completed.
---@field paused boolean Whether Pause is holding it.
---@field completed boolean A clip that does not loop has used up its last frame.
local SpriteAnimation_ = {}

---Selects a clip and shows its first frame.
---@param clip string
---@return boolean # False, with no change, if it was already selected.
function SpriteAnimation_:Play(clip) end

---Plays a clip from its first frame.
---@param clip string
function SpriteAnimation_:Restart(clip) end

---Holds the frame and its events.
function SpriteAnimation_:Pause() end

---Goes on after Pause.
function SpriteAnimation_:Resume() end

---Clears the clip; the renderer's own sprite returns.
function SpriteAnimation_:Stop() end

---Shows an image at its actor's pose.
---@class SpriteRenderer
---@field actor Actor The actor that it is on.
---@field key string Its key on that actor.
---@field enabled boolean False switches the component off.
---@field sprite string Image name; empty draws nothing.
---@field r integer Red tint, 0..255.
---@field g integer Green tint, 0..255.
---@field b integer Blue tint, 0..255.
---@field a integer Opacity, 0..255.
---@field flash integer How far toward white, 0..255.
---@field sprite_row integer Row of the sheet, from 1.
---@field sprite_column integer Column of the sheet, from 1.
---@field sorting_order integer Higher is drawn later.
---@field scale_x number Negative mirrors; 0 hides.
---@field scale_y number Negative mirrors; 0 hides.
---@field pivot_x number The anchor, as a fraction from the left.
---@field pivot_y number The anchor, as a fraction from the top.
---@field auto_sorting_order boolean Within an order, lower on screen is nearer.
---@field blend string "alpha", "add" to glow, or "multiply" to darken.
---@field filter string "nearest" or "linear"; empty for that of rendering.config.
---@field shader string A file in shaders/, or empty.
---@field parallax number How much of the camera's movement shows on it: 0 stays on screen, 1 is the world.
---@field repeat_x boolean Repeats without end from side to side.
---@field repeat_y boolean Repeats without end up and down.
---@field uniforms table The shader's values, by name. A write to one of its fields takes effect.
local SpriteRenderer_ = {}

---Chooses a cell of the image's sheet, counting from 1.
---@param row integer
---@param column integer
function SpriteRenderer_:SetSpriteCell(row, column) end

---An Aseprite slice in the frame that is shown, or nil if that frame lacks it.
---@param name string
---@return table|nil # x, y, w, h, pivot_x and pivot_y in pixels; the same in `units` from the actor, where x and y are the centre; any center, text, color and properties.
function SpriteRenderer_:GetSlice(name) end

---The user data of its Aseprite file.
---@param tag? string Gives that tag's instead.
---@return table # Any text, color and properties.
function SpriteRenderer_:GetUserData(tag) end

---Something that an actor will do. It ends with that actor, and waits through a pause.
---@class Task
local Task_ = {}

---It will not run again.
function Task_:Cancel() end

---Whether it is still to run.
---@return boolean
function Task_:IsPending() end

---In a sequence: goes on once this task has ended, for whatever reason.
function Task_:Wait() end

---Layers of tiles. Cells count from 0, and writes show after this tick's updates.
---@class Tilemap
---@field actor Actor The actor that it is on.
---@field key string Its key on that actor.
---@field enabled boolean False switches the component off.
---@field map_resource string A path under maps/; empty is an empty map.
---@field width integer In cells.
---@field height integer In cells.
---@field cell_size number The side of a cell, in units.
---@field revision integer Counts the commits that changed a cell.
local Tilemap_ = {}

---The cell at a world point, which may be outside the map.
---@param x number
---@param y number
---@return Vector2
function Tilemap_:WorldToCell(x, y) end

---The world point in the middle of a cell.
---@param x integer
---@param y integer
---@return Vector2
function Tilemap_:GetCellCenter(x, y) end

---Whether the map has that cell.
---@param x integer
---@param y integer
---@return boolean
function Tilemap_:InBounds(x, y) end

---What the editor gave the map or level.
---@return table
function Tilemap_:GetProperties() end

---Counts the commits that changed a cell.
---@return integer
function Tilemap_:GetRevision() end

---ground, solid, then the others; for a map from an editor, its tile layers from the bottom.
---@return string[]
function Tilemap_:GetLayerNames() end

---A cell's tile; 0 is empty.
---@param layer string
---@param x integer
---@param y integer
---@return integer? # Nil outside the map.
function Tilemap_:GetCell(layer, x, y) end

---The tiles of a rectangle that is wholly inside the map, row by row.
---@param layer string
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return integer[]
function Tilemap_:GetCells(layer, x, y, width, height) end

---Changes a cell's tile.
---@param layer string
---@param x integer
---@param y integer
---@param tile integer
---@return boolean # False outside the map, or for no change.
function Tilemap_:SetCell(layer, x, y, tile) end

---What the editor gave a cell's tile.
---@param layer string
---@param x integer
---@param y integer
---@return table? # Nil where there is no tile from an editor.
function Tilemap_:GetTileProperties(layer, x, y) end

---A cell's terrain; empty for none.
---@param layer string
---@param x integer
---@param y integer
---@return string? # Nil outside the map.
function Tilemap_:GetTerrain(layer, x, y) end

---Paints a terrain, or clears for an empty name, and refits the four neighbours.
---@param layer string
---@param x integer
---@param y integer
---@param terrain string
---@return boolean # Whether a tile changes.
function Tilemap_:SetTerrain(layer, x, y, terrain) end

---Removes it from its actor. Raises inside a contact callback; use RemoveComponent there.
function Tilemap_:OnDestroy() end

---An actor's pose, relative to its parent.
---@class Transform
---@field actor Actor The actor that it is on.
---@field key string Its key on that actor.
---@field enabled boolean False switches the component off.
---@field scale_x number Stretches its pictures and its children, but no body. Negative mirrors.
---@field scale_y number Likewise.
---@field x number In units, to the right.
---@field y number In units, downward.
---@field rotation number In degrees, clockwise.
local Transform_ = {}

---Sets x and y in one call.
---@param x number
---@param y number
function Transform_:SetLocalPosition(x, y) end

---Runs functions at points of the tick, in the order added.
---@class UpdateLooper
---@field actor Actor The actor that it is on.
---@field key string Its key on that actor.
---@field enabled boolean False switches the component off.
---@field inst Actor Its actor.
---@field onupdatefns function[] A copy of the list.
---@field OnUpdatesToRemove function[]? A copy of the removals that wait.
---@field longupdatefns function[] A copy of the list.
---@field OnLongUpdatesToRemove function[]? A copy of the removals that wait.
---@field onwallupdatefns function[] A copy of the list.
---@field OnWallUpdatesToRemove function[]? A copy of the removals that wait.
---@field postupdatefns function[] A copy of the list.
local UpdateLooper_ = {}

---Calls fn(actor, dt) each tick, among the components' updates.
---@param fn function
function UpdateLooper_:AddOnUpdateFn(fn) end

---Removes it when its list next runs.
---@param fn function
function UpdateLooper_:RemoveOnUpdateFn(fn) end

---Runs that list now, unless the game is paused.
---@param dt? number A tick if left out.
function UpdateLooper_:OnUpdate(dt) end

---Calls fn(actor, dt) whenever LongUpdate is called.
---@param fn function
function UpdateLooper_:AddLongUpdateFn(fn) end

---Removes it when its list next runs.
---@param fn function
function UpdateLooper_:RemoveLongUpdateFn(fn) end

---Runs that list now, unless the game is paused.
---@param dt? number A tick if left out.
function UpdateLooper_:LongUpdate(dt) end

---Calls fn(actor, dt) each tick in which the actor is in view.
---@param fn function
function UpdateLooper_:AddOnWallUpdateFn(fn) end

---Removes it when its list next runs.
---@param fn function
function UpdateLooper_:RemoveOnWallUpdateFn(fn) end

---Runs that list now, unless the game is paused.
---@param dt? number A tick if left out.
function UpdateLooper_:OnWallUpdate(dt) end

---Calls fn(actor) each tick, after all updates.
---@param fn function
function UpdateLooper_:AddPostUpdateFn(fn) end

---Removes it at once.
---@param fn function
function UpdateLooper_:RemovePostUpdateFn(fn) end

---Three numbers. Operators work part by part, also with a number.
---@class Vec3
---@field x number
---@field r number
---@field y number
---@field g number
---@field z number
---@field b number
---@operator unm: Vec3
---@operator add(Vec3|number): Vec3
---@operator sub(Vec3|number): Vec3
---@operator mul(Vec3|number): Vec3
---@operator div(Vec3|number): Vec3
local Vec3_ = {}

---A value of its own: assigning one only shares it.
---@return Vec3
function Vec3_:copy() end

---Part by part.
---@return Vec3
function Vec3_:abs() end

---Part by part.
---@return Vec3
function Vec3_:floor() end

---Part by part.
---@return Vec3
function Vec3_:ceil() end

---Part by part.
---@return Vec3
function Vec3_:sign() end

---Part by part.
---@param b Vec3|number
---@return Vec3
function Vec3_:min(b) end

---Part by part.
---@param b Vec3|number
---@return Vec3
function Vec3_:max(b) end

---Each part kept within the bounds.
---@param low Vec3|number
---@param high Vec3|number
---@return Vec3
function Vec3_:clamp(low, high) end

---The point that is the fraction t of the way to b.
---@param b Vec3
---@param t number
---@return Vec3
function Vec3_:mix(b, t) end

---The distance from the origin.
---@return number
function Vec3_:length() end

---A copy of length 1. Zero stays zero.
---@return Vec3
function Vec3_:normalize() end

---The dot product.
---@param b Vec3
---@return number
function Vec3_:dot(b) end

---The length, squared.
---@return number
function Vec3_:length2() end

---The distance to b.
---@param b Vec3
---@return number
function Vec3_:distance(b) end

---The direction after bouncing off a surface.
---@param normal Vec3
---@return Vec3
function Vec3_:reflect(normal) end

---The direction after passing through a surface.
---@param normal Vec3
---@param eta number
---@return Vec3
function Vec3_:refract(normal, eta) end

---The cross product.
---@param b Vec3
---@return Vec3
function Vec3_:cross(b) end

---Four numbers. Operators work part by part, also with a number.
---@class Vec4
---@field x number
---@field r number
---@field y number
---@field g number
---@field z number
---@field b number
---@field w number
---@field a number
---@operator unm: Vec4
---@operator add(Vec4|number): Vec4
---@operator sub(Vec4|number): Vec4
---@operator mul(Vec4|number): Vec4
---@operator div(Vec4|number): Vec4
local Vec4_ = {}

---A value of its own: assigning one only shares it.
---@return Vec4
function Vec4_:copy() end

---Part by part.
---@return Vec4
function Vec4_:abs() end

---Part by part.
---@return Vec4
function Vec4_:floor() end

---Part by part.
---@return Vec4
function Vec4_:ceil() end

---Part by part.
---@return Vec4
function Vec4_:sign() end

---Part by part.
---@param b Vec4|number
---@return Vec4
function Vec4_:min(b) end

---Part by part.
---@param b Vec4|number
---@return Vec4
function Vec4_:max(b) end

---Each part kept within the bounds.
---@param low Vec4|number
---@param high Vec4|number
---@return Vec4
function Vec4_:clamp(low, high) end

---The point that is the fraction t of the way to b.
---@param b Vec4
---@param t number
---@return Vec4
function Vec4_:mix(b, t) end

---The distance from the origin.
---@return number
function Vec4_:length() end

---A copy of length 1. Zero stays zero.
---@return Vec4
function Vec4_:normalize() end

---The dot product.
---@param b Vec4
---@return number
function Vec4_:dot(b) end

---The length, squared.
---@return number
function Vec4_:length2() end

---The distance to b.
---@param b Vec4
---@return number
function Vec4_:distance(b) end

---The direction after bouncing off a surface.
---@param normal Vec4
---@return Vec4
function Vec4_:reflect(normal) end

---The direction after passing through a surface.
---@param normal Vec4
---@param eta number
---@return Vec4
function Vec4_:refract(normal, eta) end

---A changeable pair of 32-bit floats.
---@class Vector2
---@field x number
---@field y number
---@operator add(Vector2): Vector2
---@operator sub(Vector2): Vector2
---@operator mul(Vector2|number): Vector2
---@operator div(Vector2|number): Vector2
---@operator unm: Vector2
local Vector2_ = {}

---The distance from the origin.
---@return number
function Vector2_:Length() end

---Scales this vector to length 1. A zero vector stays as it is.
---@return number # The length it had.
function Vector2_:Normalize() end

---The mouse position.
---@class vec2
---@field x number
---@field y number
---@operator add(Vector2): Vector2
---@operator sub(Vector2): Vector2
---@operator mul(Vector2|number): Vector2
---@operator div(Vector2|number): Vector2
---@operator unm: Vector2
local vec2_ = {}

---The loopers that have post-updates, as keys. Only for reading.
---@type table
_PostUpdates = nil

---What systems are given; other scripts may use it too.
---@type Database
db = nil

---Runs a/b.lua for "a.b", from the main script's folder, once.
---@param name string
---@return any # Its first result; true if that is nil, or while it is still running.
function require(name) end

---Adds an event to the trace, where scenarios can count it.
---@param name string
---@param fields? table Named values, copied now.
function trace(name, fields) end

---Registers a check. It runs after every tick if the manifest or the scenario lists it.
---@param name string
---@param check function Returns a true value while all is well.
function invariant(name, check) end

---Finds, makes and destroys actors.
---@class moonbrew.Actor
Actor = {}

---The first actor of that name.
---@param name string
---@return Actor?
function Actor.Find(name) end

---All actors of that name, oldest first.
---@param name string
---@return Actor[]
function Actor.FindAll(name) end

---Makes an actor from a template. It is awake at once and starts next tick.
---@param template string
---@param fields? table Such as {x = 2, y = 1}. Each is set, before it wakes, on the components that have a default for it.
---@return Actor
function Actor.Instantiate(template, fields) end

---Ends an actor at once; OnDestroy follows later in the tick. Its children stay.
---@param actor? Actor
function Actor.Destroy(actor) end

---The running game and its surroundings.
---@class moonbrew.Application
Application = {}

---Ticks completed: 0 throughout the first.
---@return integer
function Application.GetFrame() end

---The game's seconds in this tick.
---@return number
function Application.GetDeltaTime() end

---Holds or releases physics, bodies, particles, animation, tasks, systems, kinds, touches and loopers. Lua components, game.update and game.draw go on.
---@param paused boolean
function Application.SetPaused(paused) end

---Whether the game is paused.
---@return boolean
function Application.IsPaused() end

---Stops the game when this tick has finished.
function Application.Quit() end

---Returns at once: a page cannot be blocked.
---@param milliseconds number
function Application.Sleep(milliseconds) end

---The configured x_resolution.
---@return integer
function Application.GetWindowWidth() end

---The configured y_resolution.
---@return integer
function Application.GetWindowHeight() end

---The game's folder, to join to file names for io and dofile.
---@return string
function Application.GetProjectDirectory() end

---Opens an http or https address in a new tab.
---@param url string
function Application.OpenURL(url) end

---The text that this game last copied.
---@return string
function Application.GetClipboardText() end

---Copies text.
---@param text string
---@return boolean # False in a headless run.
function Application.SetClipboardText(text) end

---Sound effects, on channels 0 to 63.
---@class moonbrew.Audio
Audio = {}

---Play(clip, options) plays on the first idle channel. Play(channel, clip, loop, options) replaces what that one plays.
---@param clip_or_channel string|integer A file in audio/; or a channel, where -1 takes the first idle one.
---@param options_or_clip? table|string volume (0..128), pitch (1 is natural), pan (-1 left to 1 right), bus, at (an actor or a point), range, loop, channel.
---@param loop? boolean
---@param options? table
---@return integer # The channel used, or -1 if nothing plays.
function Audio.Play(clip_or_channel, options_or_clip, loop, options) end

---Sets the volume of a bus, for the sounds that are playing too. All pass through master; the others are sfx, music and any that you name.
---@param bus string
---@param volume number 0..1.
function Audio.SetBusVolume(bus, volume) end

---1 until it is set.
---@param bus string
---@return number
function Audio.GetBusVolume(bus) end

---Stops a channel.
---@param channel integer -1 for all.
function Audio.Halt(channel) end

---Sets a channel's volume, which outlasts its sounds.
---@param channel integer -1 for all.
---@param volume number 0..128.
function Audio.SetVolume(channel, volume) end

---Whether a channel's clip has ticks left to play, whether or not it can be heard.
---@param channel integer -1 for any.
---@return boolean
function Audio.IsPlaying(channel) end

---Whether a clip of that name exists.
---@param clip string
---@return boolean
function Audio.HasClip(clip) end

---Fetches and decodes a clip ahead of its first use.
---@param clip string
---@param as_music? boolean Makes no difference.
function Audio.Preload(clip, as_music) end

---Always true, so that a game runs the same with sound and without.
---@return boolean
function Audio.IsPlaybackEnabled() end

---What part of the world is on screen.
---@class moonbrew.Camera
Camera = {}

---Puts a point of the world at the centre of the screen.
---@param x number
---@param y number
function Camera.SetPosition(x, y) end

---The world's x at the centre of the screen.
---@return number
function Camera.GetPositionX() end

---The world's y at the centre of the screen.
---@return number
function Camera.GetPositionY() end

---Scales the world about the centre of the screen.
---@param zoom number 1 shows sprites at their own size. What takes effect is clamped to 0.1..8.
function Camera.SetZoom(zoom) end

---The zoom, as it was given.
---@return number
function Camera.GetZoom() end

---Keeps the view inside a rectangle of the world. With no arguments, lets it go anywhere again.
---@param x? number The least x.
---@param y? number The least y.
---@param w? number
---@param h? number
function Camera.SetBounds(x, y, w, h) end

---Shakes the picture of the world, fading out. Positions that scripts read are not affected.
---@param pixels number
---@param seconds number
function Camera.Shake(pixels, seconds) end

---Moves the camera after an actor in each tick, within the bounds.
---@param actor? Actor|Entity Without one, it stops.
---@param options? table smoothing (seconds, 0.1 by default), dead_zone (a width and height), look_ahead (seconds), offset.
function Camera.Follow(actor, options) end

---The point of the world under a pixel of the screen, such as the mouse's.
---@param x number
---@param y number
---@return Vector2
function Camera.ScreenToWorld(x, y) end

---The pixel of the screen over a point of the world.
---@param x number
---@param y number
---@return Vector2
function Camera.WorldToScreen(x, y) end

---The configured resolution.
---@return Vector2
function Camera.GetScreenSize() end

---How much of the world is on screen, in units.
---@return Vector2
function Camera.GetViewSize() end

---What components do by default. Call these from your overrides.
---@class moonbrew.Component
Component = {}

---Gives every property its default again.
---@param self table
---@return table # self
function Component.ResetProperties(self) end

---Raises unless each declared property holds a value of its type.
---@param self table
function Component.ValidateProperties(self) end

---Takes copies of the properties of another component of the same type.
---@param self table
---@param source table
---@return table # self
function Component.Copy(self, source) end

---Whether the other is of the same type and has equal properties.
---@param self table
---@param other any
---@return boolean
function Component.Equals(self, other) end

---The log.
---@class moonbrew.Debug
Debug = {}

---Logs a message.
---@param message any
function Debug.Log(message) end

---Logs a message as an error. The game goes on.
---@param message any
function Debug.LogError(message) end

---Messages between components, and to and from the page.
---@class moonbrew.Event
Event = {}

---Calls fn(component, payload) for each subscription now, oldest first.
---@param type string
---@param payload? any Passed on uncopied.
function Event.Publish(type, payload) end

---Subscribes from late in this tick until the component goes.
---@param type string
---@param component table|userdata
---@param fn function
function Event.Subscribe(type, component, fn) end

---Ends a subscription, late in this tick.
---@param type string
---@param component table|userdata
---@param fn function
function Event.Unsubscribe(type, component, fn) end

---Draws images for this tick only.
---@class moonbrew.Image
Image = {}

---Draws in the world, centred on a point.
---@param name string
---@param x number
---@param y number
---@param options? table|number|string angle, scale, pivot, color, cell, order, size, border, blend, filter, parallax, repeat_x, repeat_y, shader, uniforms, key; or the key alone. Pairs it with the last tick's draw of that key, for smooth motion between ticks.
function Image.Draw(name, x, y, options) end

---Draws in the world, as a SpriteRenderer does.
---@param name string
---@param x number
---@param y number
---@param degrees number Clockwise about the pivot.
---@param scale_x number Negative mirrors.
---@param scale_y number
---@param pivot_x number A fraction of the width, from the left.
---@param pivot_y number A fraction of the height, from the top.
---@param r number 0..255, as are g, b and a.
---@param g number
---@param b number
---@param a number
---@param order integer Higher is drawn later.
---@param key? number|string Pairs it with the last tick's draw of that key, for smooth motion between ticks.
function Image.DrawEx(name, x, y, degrees, scale_x, scale_y, pivot_x, pivot_y, r, g, b, a, order, key) end

---Draws on the screen, with its top left at a pixel.
---@param name string
---@param x number
---@param y number
---@param options? table As for Draw, with a size in pixels.
function Image.DrawUI(name, x, y, options) end

---As DrawUI, with a tint and an order.
---@param name string
---@param x number
---@param y number
---@param r number 0..255, as are g, b and a.
---@param g number
---@param b number
---@param a number
---@param order integer
function Image.DrawUIEx(name, x, y, r, g, b, a, order) end

---As DrawUIEx, growing from the top left.
---@param name string
---@param x number
---@param y number
---@param scale_x number Negative mirrors inside the same box.
---@param scale_y number
---@param r number 0..255, as are g, b and a.
---@param g number
---@param b number
---@param a number
---@param order integer
function Image.DrawUIScaled(name, x, y, scale_x, scale_y, r, g, b, a, order) end

---Draws one cell of the image's sheet on the screen.
---@param name string
---@param row integer From 1.
---@param column integer From 1.
---@param x number
---@param y number
---@param scale? number 1 by default.
function Image.DrawUICell(name, row, column, x, y, scale) end

---Fills a rectangle of the screen, among the UI images.
---@param x number
---@param y number
---@param w number
---@param h number
---@param r number 0..255, as are g, b and a.
---@param g number
---@param b number
---@param a number
---@param order? integer 0 by default.
function Image.DrawRect(x, y, w, h, r, g, b, a, order) end

---Blends one pixel of the screen, over images and text.
---@param x number
---@param y number
---@param r number 0..255, as are g, b and a.
---@param g number
---@param b number
---@param a number
function Image.DrawPixel(x, y, r, g, b, a) end

---The image's size in pixels. Raises if it cannot be loaded.
---@param name string
---@return Vector2
function Image.GetSize(name) end

---Keyboard, mouse, gamepads, touch and named actions, as of this tick.
---@class moonbrew.Input
Input = {}

---Whether the key is held. An unknown name gives false.
---@param key string
---@return boolean
function Input.GetKey(key) end

---Whether the mouse button is held.
---@param button integer 1 left, 2 middle, 3 right.
---@return boolean
function Input.GetMouseButton(button) end

---Whether the action of actions.json is held.
---@param name string
---@return boolean
function Input.GetAction(name) end

---Whether the gamepad button is held.
---@param pad integer 1 to 4; 0 is any pad.
---@param button string a, b, x, y, left_shoulder, right_shoulder, left_trigger, right_trigger, back, start, left_stick, right_stick, dpad_up, dpad_down, dpad_left, dpad_right, guide.
---@return boolean
function Input.GetGamepadButton(pad, button) end

---Whether the key was pressed in this tick. An unknown name gives false.
---@param key string
---@return boolean
function Input.GetKeyDown(key) end

---Whether the mouse button was pressed in this tick.
---@param button integer 1 left, 2 middle, 3 right.
---@return boolean
function Input.GetMouseButtonDown(button) end

---Whether the action of actions.json was pressed in this tick.
---@param name string
---@return boolean
function Input.GetActionDown(name) end

---Whether the gamepad button was pressed in this tick.
---@param pad integer 1 to 4; 0 is any pad.
---@param button string a, b, x, y, left_shoulder, right_shoulder, left_trigger, right_trigger, back, start, left_stick, right_stick, dpad_up, dpad_down, dpad_left, dpad_right, guide.
---@return boolean
function Input.GetGamepadButtonDown(pad, button) end

---Whether the key was released in this tick. An unknown name gives false.
---@param key string
---@return boolean
function Input.GetKeyUp(key) end

---Whether the mouse button was released in this tick.
---@param button integer 1 left, 2 middle, 3 right.
---@return boolean
function Input.GetMouseButtonUp(button) end

---Whether the action of actions.json was released in this tick.
---@param name string
---@return boolean
function Input.GetActionUp(name) end

---Whether the gamepad button was released in this tick.
---@param pad integer 1 to 4; 0 is any pad.
---@param button string a, b, x, y, left_shoulder, right_shoulder, left_trigger, right_trigger, back, start, left_stick, right_stick, dpad_up, dpad_down, dpad_left, dpad_right, guide.
---@return boolean
function Input.GetGamepadButtonUp(pad, button) end

---Whether a key or mouse button was pressed in this tick.
---@return boolean
function Input.GetAnyKeyDown() end

---In pixels of the configured resolution, from the top left.
---@return vec2
function Input.GetMousePosition() end

---The wheel's movement in this tick; positive is away from the user.
---@return number
function Input.GetMouseScrollDelta() end

---Hides the pointer while it is over the game.
function Input.HideCursor() end

---Shows the pointer again.
function Input.ShowCursor() end

---A button's 0 or 1, an axis's -1..1, or the x of a 2D axis.
---@param name string
---@return number
function Input.GetActionValue(name) end

---A 2D axis, of length 1 at most; up is y = -1.
---@param name string
---@return Vector2
function Input.GetActionVector(name) end

---A stick's -1..1, down positive, or a trigger's 0..1, with no dead zone.
---@param pad integer 1 to 4; 0 is any pad.
---@param axis string left_x, left_y, right_x, right_y, left_trigger, right_trigger.
---@return number
function Input.GetGamepadAxis(pad, axis) end

---Whether that gamepad is plugged in.
---@param pad integer 1 to 4; 0 is any pad.
---@return boolean
function Input.IsGamepadConnected(pad) end

---The fingers on the screen, oldest first. One that has lifted shows for a tick more, as ended.
---@return {id: integer, x: number, y: number, start_x: number, start_y: number, phase: 'began'|'held'|'ended'}[]
function Input.GetTouches() end

---What was typed in this tick, in the player's own layout.
---@return string
function Input.GetText() end

---The name of a key that was pressed in this tick.
---@return string?
function Input.GetPressedKey() end

---What the player used last; the keyboard at first.
---@return 'keyboard'|'mouse'|'gamepad'|'touch'
function Input.GetLastDevice() end

---An action's bindings as actions.json writes them, fit to save and to give to Rebind.
---@param action string Or a button of the pad.
---@return table
function Input.GetBindings(action) end

---Replaces those of an action's lists of bindings that are given, from the next tick on.
---@param action string Or a button of the pad.
---@param bindings? table Such as {keys = {"k"}}. Without it, those of actions.json come back.
function Input.Rebind(action, bindings) end

---Shakes a gamepad, where the browser can.
---@param pad integer 1 to 4; 0 is any pad.
---@param strength number 0 to 1.
---@param seconds number Up to 5.
function Input.Rumble(pad, strength, seconds) end

---JSON text to and from Lua values.
---@class moonbrew.Json
Json = {}

---Parses JSON; null becomes nil. Bad text raises, with its line and column.
---@param text string
---@return any
function Json.Decode(text) end

---Writes compact JSON with sorted keys. A table needs the keys 1..n or only string keys.
---@param value any
---@return string
function Json.Encode(value) end

---Makes a Mat4. Each method is also a function here.
---@class moonbrew.Mat4
---@overload fun(...: any): Mat4
Mat4 = {}

---A value of its own: assigning one only shares it.
---@param a Mat4
---@return Mat4
function Mat4.copy(a) end

---The factor by which it scales volumes.
---@param a Mat4
---@return number
function Mat4.determinant(a) end

---The matrix that undoes it.
---@param a Mat4
---@return Mat4
function Mat4.inverse(a) end

---With rows for columns.
---@param a Mat4
---@return Mat4
function Mat4.transpose(a) end

---This matrix times a translation.
---@param a Mat4
---@param offset Vec3
---@return Mat4
function Mat4.translate(a, offset) end

---This matrix times a scaling.
---@param a Mat4
---@param factors Vec3
---@return Mat4
function Mat4.scale(a, factors) end

---This matrix times a rotation.
---@param a Mat4
---@param angle number
---@param axis Vec3
---@return Mat4
function Mat4.rotate(a, angle, axis) end

---A perspective projection.
---@param fovy number
---@param aspect number
---@param near number
---@param far number
---@return Mat4
function Mat4.perspective(fovy, aspect, near, far) end

---An orthographic projection.
---@param left number
---@param right number
---@param bottom number
---@param top number
---@param near? number -1 if left out.
---@param far? number 1 if left out.
---@return Mat4
function Mat4.ortho(left, right, bottom, top, near, far) end

---A view matrix.
---@param eye Vec3
---@param center Vec3
---@param up Vec3
---@return Mat4
function Mat4.lookAt(eye, center, up) end

---One stream of music, apart from the channels.
---@class moonbrew.Music
Music = {}

---Starts a clip, unless it is already playing the same way.
---@param clip string
---@param loop boolean
---@param options? table fade (seconds of cross-fade), loop_start (the second that a loop goes back to).
function Music.Play(clip, loop, options) end

---Stops the music.
function Music.Halt() end

---Sets the volume, and ends any fade.
---@param volume number 0..128.
function Music.SetVolume(volume) end

---Moves the volume evenly to another.
---@param volume number 0..128.
---@param seconds number
function Music.FadeTo(volume, seconds) end

---Whether the music has ticks left to play.
---@return boolean
function Music.IsPlaying() end

---Gravity, queries, paths and joints. Points and directions are in world units.
---@class moonbrew.Physics
Physics = {}

---The nearest collider or trigger along a ray. Shapes around its start are skipped.
---@param from Vector2
---@param direction Vector2
---@param distance number
---@param options? {mask: integer?, triggers: boolean?} Which layers to see, as in collision_mask, and whether to see triggers.
---@return {actor: Actor, point: Vector2, normal: Vector2, is_trigger: boolean}?
function Physics.Raycast(from, direction, distance, options) end

---Every shape along a ray, nearest first.
---@param from Vector2
---@param direction Vector2
---@param distance number
---@param options? {mask: integer?, triggers: boolean?} Which layers to see, as in collision_mask, and whether to see triggers.
---@return {actor: Actor, point: Vector2, normal: Vector2, is_trigger: boolean}[]
function Physics.RaycastAll(from, direction, distance, options) end

---The first collider that a moving circle meets.
---@param from Vector2
---@param radius number
---@param direction Vector2
---@param distance number
---@return {actor: Actor, point: Vector2, normal: Vector2, is_trigger: boolean}?
function Physics.CircleCast(from, radius, direction, distance) end

---The actors that a circle touches, by uid.
---@param centre Vector2
---@param radius number
---@param include_triggers? boolean
---@return Actor[]
function Physics.OverlapCircle(centre, radius, include_triggers) end

---The actors that an upright box touches, by uid.
---@param centre Vector2
---@param width number
---@param height number
---@param include_triggers? boolean
---@return Actor[]
function Physics.OverlapBox(centre, width, height, include_triggers) end

---At first 9.8 down the screen.
---@return Vector2
function Physics.GetGravity() end

---Sets gravity, which carries over scene changes.
---@param gravity Vector2
function Physics.SetGravity(gravity) end

---A body that meets another more slowly than this does not bounce. It is 1 at first.
---@param speed number Units a second.
function Physics.SetBounceThreshold(speed) end

---Moves a started kinematic body now, sliding along what it meets.
---@param body Rigidbody
---@param delta Vector2
---@return Vector2 # The movement made.
function Physics.MoveCharacter(body, delta) end

---A way around solid tiles and static colliders, or as near as one gets.
---@param from Vector2
---@param to Vector2
---@param cell number The side of the search's squares.
---@param radius number The room that the walker needs.
---@param max_nodes integer Squares to expand at most, up to a million.
---@return Vector2[] # Waypoints, without the start.
function Physics.FindPath(from, to, cell, radius, max_nodes) end

---Which of up to 1024 points a path could join.
---@param points Vector2[]
---@param cell number The side of the search's squares.
---@param radius number The room that the walker needs.
---@param max_nodes integer Squares to expand at most, up to a million.
---@return integer[] # Equal labels are connected.
function Physics.PathRegions(points, cell, radius, max_nodes) end

---Holds two anchors at their present distance.
---@param a Rigidbody
---@param b Rigidbody
---@param anchor_a Vector2
---@param anchor_b Vector2
---@return Joint
function Physics.ConnectDistance(a, b, anchor_a, anchor_b) end

---A hinge.
---@param a Rigidbody
---@param b Rigidbody
---@param anchor Vector2
---@return Joint
function Physics.ConnectRevolute(a, b, anchor) end

---Holds two bodies as one.
---@param a Rigidbody
---@param b Rigidbody
---@param anchor Vector2
---@return Joint
function Physics.ConnectWeld(a, b, anchor) end

---A slider.
---@param a Rigidbody
---@param b Rigidbody
---@param anchor Vector2
---@param axis Vector2
---@return Joint
function Physics.ConnectPrismatic(a, b, anchor, axis) end

---A wheel on a sprung slider.
---@param a Rigidbody
---@param b Rigidbody
---@param anchor Vector2
---@param axis Vector2
---@return Joint
function Physics.ConnectWheel(a, b, anchor, axis) end

---Drives b to keep its present pose relative to a.
---@param a Rigidbody
---@param b Rigidbody
---@return Joint
function Physics.ConnectMotor(a, b) end

---Makes a Quaternion. Each method is also a function here.
---@class moonbrew.Quaternion
---@overload fun(...: any): Quaternion
Quaternion = {}

---A value of its own: assigning one only shares it.
---@param a Quaternion
---@return Quaternion
function Quaternion.copy(a) end

---A turn about an axis.
---@param angle number
---@param axis Vec3
---@return Quaternion
function Quaternion.angleAxis(angle, axis) end

---The distance from the origin.
---@param a Quaternion
---@return number
function Quaternion.length(a) end

---A copy of length 1. Zero stays zero.
---@param a Quaternion
---@return Quaternion
function Quaternion.normalize(a) end

---The dot product.
---@param a Quaternion
---@param b Quaternion
---@return number
function Quaternion.dot(a, b) end

---The opposite turn, for length 1.
---@param a Quaternion
---@return Quaternion
function Quaternion.conjugate(a) end

---The opposite turn.
---@param a Quaternion
---@return Quaternion
function Quaternion.inverse(a) end

---How far it turns.
---@param a Quaternion
---@return number
function Quaternion.angle(a) end

---What it turns about.
---@param a Quaternion
---@return Vec3
function Quaternion.axis(a) end

---Pitch, yaw and roll.
---@param a Quaternion
---@return Vec3
function Quaternion.eulerAngles(a) end

---The same rotation as a matrix.
---@param a Quaternion
---@return Mat4
function Quaternion.toMat4(a) end

---This rotation, after a turn about an axis.
---@param a Quaternion
---@param angle number
---@param axis Vec3
---@return Quaternion
function Quaternion.rotate(a, angle, axis) end

---The rotation that is the fraction t of the shorter way to b.
---@param a Quaternion
---@param b Quaternion
---@param t number
---@return Quaternion
function Quaternion.slerp(a, b, t) end

---Saved games, kept under the save_namespace of game.config.
---@class moonbrew.Save
Save = {}

---Stores a table at once. A failed write leaves the old save as it was.
---@param slot string
---@param schema_version integer Your own version of the data's layout.
---@param data table Booleans, strings, finite numbers and tables of them.
---@return {ok: boolean, code: string?, error: string?}
function Save.Write(slot, schema_version, data) end

---Deletes a slot, if it holds anything.
---@param slot string
---@return {ok: boolean, code: string?, error: string?}
function Save.Delete(slot) end

---The slots that hold something, sorted.
---@return string[]
function Save.List() end

---Gives back what Write stored, with integers still integers.
---@param slot string
---@return {ok: boolean, schema_version: integer?, data: table?, code: string?, error: string?}
function Save.Read(slot) end

---Changes of scene.
---@class moonbrew.Scene
Scene = {}

---Changes scene at the start of the next tick. The last call wins.
---@param name string
---@param options? table fade: the seconds in which the screen darkens first, and clears after; color.
function Scene.Load(name, options) end

---The name that the current scene was loaded by.
---@return string
function Scene.GetCurrent() end

---Lets that actor, but not its children, outlive scene changes.
---@param actor? Actor
function Scene.DontDestroy(actor) end

---Light, effects and fades on the whole picture. Each lasts until it is set again.
---@class moonbrew.Screen
Screen = {}

---The light that the world has where no Light reaches. The interface keeps its own colours.
---@param color? string|number[] White by default.
function Screen.SetAmbient(color) end

---Passes the picture through up to 8 shaders in turn: files in shaders/, or bloom, blur, crt, palette, vignette.
---@param effects? table Each a name, or a table with a name and the uniforms.
function Screen.SetEffects(effects) end

---Takes a veil over the whole screen to that colour, in the player's time.
---@param color? string|number[] Without one, or with an alpha of 0, the veil lifts.
---@param seconds? number 0 by default.
function Screen.Fade(color, seconds) end

---Draws smooth shapes for this tick only, in the world's units or, with screen = true, in pixels.
---@class moonbrew.Shape
Shape = {}

---A line with round ends.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param options? table color, fill (true unless a thickness is given), thickness (in pixels at zoom 1), order, screen.
function Shape.Line(x1, y1, x2, y2, options) end

---A rectangle from its least corner. The option radius rounds it.
---@param x number
---@param y number
---@param w number
---@param h number
---@param options? table color, fill (true unless a thickness is given), thickness (in pixels at zoom 1), order, screen.
function Shape.Rect(x, y, w, h, options) end

---A circle about a point.
---@param x number
---@param y number
---@param radius number
---@param options? table color, fill (true unless a thickness is given), thickness (in pixels at zoom 1), order, screen.
function Shape.Circle(x, y, radius, options) end

---A polygon, which may be concave.
---@param points table x1, y1, x2, y2 and so on, or a list of pairs or vectors; 3 to 1024 points.
---@param options? table color, fill (true unless a thickness is given), thickness (in pixels at zoom 1), order, screen.
function Shape.Polygon(points, options) end

---Changes the systems. Each call is checked at once and acts from the next tick.
---@class moonbrew.Systems
Systems = {}

---Adds a unit.
---@param unit string
---@param systems table As a file in systems/ returns it.
function Systems.Add(unit, systems) end

---Removes a unit that no other system runs after.
---@param unit string
function Systems.Remove(unit) end

---Replaces the table that a system is given.
---@param system string
---@param params table
function Systems.SetParams(system, params) end

---Draws text on the screen for this tick only.
---@class moonbrew.Text
Text = {}

---Draws text with its top left at a pixel, over all UI images unless it is given an order.
---@param text string
---@param x number
---@param y number
---@param options? table|string font, size, color, align (left, center, right), width, outline, outline_color, order, visible, markup. Or a font's name, which begins the long form.
---@param size? integer The long form's em size in pixels.
---@param r? number The long form's colour: 0..255, as are g, b and a.
---@param g? number
---@param b? number
---@param a? number
---@param more? table The long form's other options.
function Text.Draw(text, x, y, options, size, r, g, b, a, more) end

---The width and height in pixels that Draw would cover.
---@param text string
---@param options? table|string As for Draw. Or a font's name, which begins the long form.
---@param size? integer The long form's em size in pixels.
---@param more? table The long form's other options.
---@return Vector2
---@return integer? # How many characters `visible` has to count. The long form leaves it out.
function Text.Measure(text, options, size, more) end

---The pace of the game, and waiting inside actor:Run.
---@class moonbrew.Time
Time = {}

---Slows or speeds the game's time from the next tick on.
---@param scale number 0 to 8; 1 is the usual pace.
function Time.SetScale(scale) end

---What SetScale was last given.
---@return number
function Time.GetScale() end

---Holds what a pause holds, with a dt of 0, from the next tick on.
---@param seconds number Of the player's time.
function Time.Freeze(seconds) end

---The game's seconds in this tick: the dt that updates are given.
---@return number
function Time.GetDeltaTime() end

---The player's seconds in a tick.
---@return number
function Time.GetUnscaledDeltaTime() end

---The game's seconds up to the end of this tick, without pauses and freezes.
---@return number
function Time.GetTotalTime() end

---In a sequence: goes on after that time, and in a later tick.
---@param seconds? number 0 by default.
function Time.Wait(seconds) end

---In a sequence: goes on once fn() is true. It is asked now, and then in each tick.
---@param fn function
function Time.WaitUntil(fn) end

---Menus. State the widgets in each tick's update; the engine lays them out and works them.
---@class moonbrew.UI
UI = {}

---A box on the screen, with its widgets in a column. It scrolls if they do not fit.
---@param options table|function anchor, x, y, width, height, gap, padding, color, focus, label, disabled, id. May be left out.
---@param body? function States what is inside.
function UI.Panel(options, body) end

---Widgets side by side.
---@param options table|function width, height, gap, padding, label, disabled, id. May be left out.
---@param body? function States what is inside.
function UI.Row(options, body) end

---Widgets one below another.
---@param options table|function width, height, gap, padding, label, disabled, id. May be left out.
---@param body? function States what is inside.
function UI.Column(options, body) end

---Widgets in rows of equal cells.
---@param options table|function columns, width, height, gap, padding, disabled. May be left out.
---@param body? function States what is inside.
function UI.Grid(options, body) end

---A column that scrolls within its height.
---@param options table|function width, height, gap, padding, label, disabled, id. May be left out.
---@param body? function States what is inside.
function UI.Scroll(options, body) end

---Text, wrapped to its width.
---@param text string
---@param options? table width, size, color, align.
function UI.Label(text, options) end

---Shows how full something is.
---@param label string
---@param value number
---@param min? number 0 by default.
---@param max? number 1 by default.
---@param options? table width, height, color.
function UI.Bar(label, value, min, max, options) end

---A picture. Its label is what a screen reader says of it.
---@param image string
---@param options? table width, height, color, label.
function UI.Image(image, options) end

---Sets how widgets look from now on. What is left out goes back to its default.
---@param theme? table font, size, row_height, gap, padding, radius, text, panel, widget, hover, track, accent, focus.
function UI.SetTheme(theme) end

---A button.
---@param label string
---@param options? table width, height, disabled, id.
---@return boolean # Whether it was clicked in this tick.
function UI.Button(label, options) end

---A switch.
---@param label string
---@param on? boolean
---@param options? table width, height, disabled, id.
---@return boolean
---@return boolean # Whether the player has just changed it.
function UI.Toggle(label, on, options) end

---A number within a range. With a whole step and least value, it gives integers.
---@param label string
---@param value number
---@param min? number 0 by default.
---@param max? number 1 by default.
---@param options? table step, width, height, disabled, id.
---@return number
---@return boolean # Whether the player has just changed it.
function UI.Slider(label, value, min, max, options) end

---One of a list.
---@param label string
---@param chosen integer|string Its index, or the item itself.
---@param items string[]
---@param options? table width, height, disabled, id.
---@return integer|string # In the form that was given.
---@return boolean # Whether the player has just changed it.
function UI.Choice(label, chosen, items, options) end

---A line of text to type in.
---@param label string
---@param text? string
---@param options? table max_length, width, height, disabled, id.
---@return string
---@return boolean # Whether Enter was pressed in it.
function UI.TextField(label, text, options) end

---Shows an action's key, and once clicked rebinds it to the next key or gamepad button.
---@param label string
---@param action string For an axis, the option part names one of its directions.
---@param options? table part, width, height, disabled, id.
---@return boolean # Whether the player has just changed it.
function UI.Binding(label, action, options) end

---Makes a Vec3. Each method is also a function here.
---@class moonbrew.Vec3
---@overload fun(...: any): Vec3
Vec3 = {}

---A value of its own: assigning one only shares it.
---@param a Vec3
---@return Vec3
function Vec3.copy(a) end

---Part by part.
---@param a Vec3
---@return Vec3
function Vec3.abs(a) end

---Part by part.
---@param a Vec3
---@return Vec3
function Vec3.floor(a) end

---Part by part.
---@param a Vec3
---@return Vec3
function Vec3.ceil(a) end

---Part by part.
---@param a Vec3
---@return Vec3
function Vec3.sign(a) end

---Part by part.
---@param a Vec3
---@param b Vec3|number
---@return Vec3
function Vec3.min(a, b) end

---Part by part.
---@param a Vec3
---@param b Vec3|number
---@return Vec3
function Vec3.max(a, b) end

---Each part kept within the bounds.
---@param a Vec3
---@param low Vec3|number
---@param high Vec3|number
---@return Vec3
function Vec3.clamp(a, low, high) end

---The point that is the fraction t of the way to b.
---@param a Vec3
---@param b Vec3
---@param t number
---@return Vec3
function Vec3.mix(a, b, t) end

---The distance from the origin.
---@param a Vec3
---@return number
function Vec3.length(a) end

---A copy of length 1. Zero stays zero.
---@param a Vec3
---@return Vec3
function Vec3.normalize(a) end

---The dot product.
---@param a Vec3
---@param b Vec3
---@return number
function Vec3.dot(a, b) end

---The length, squared.
---@param a Vec3
---@return number
function Vec3.length2(a) end

---The distance to b.
---@param a Vec3
---@param b Vec3
---@return number
function Vec3.distance(a, b) end

---The direction after bouncing off a surface.
---@param a Vec3
---@param normal Vec3
---@return Vec3
function Vec3.reflect(a, normal) end

---The direction after passing through a surface.
---@param a Vec3
---@param normal Vec3
---@param eta number
---@return Vec3
function Vec3.refract(a, normal, eta) end

---The cross product.
---@param a Vec3
---@param b Vec3
---@return Vec3
function Vec3.cross(a, b) end

---Makes a Vec4. Each method is also a function here.
---@class moonbrew.Vec4
---@overload fun(...: any): Vec4
Vec4 = {}

---A value of its own: assigning one only shares it.
---@param a Vec4
---@return Vec4
function Vec4.copy(a) end

---Part by part.
---@param a Vec4
---@return Vec4
function Vec4.abs(a) end

---Part by part.
---@param a Vec4
---@return Vec4
function Vec4.floor(a) end

---Part by part.
---@param a Vec4
---@return Vec4
function Vec4.ceil(a) end

---Part by part.
---@param a Vec4
---@return Vec4
function Vec4.sign(a) end

---Part by part.
---@param a Vec4
---@param b Vec4|number
---@return Vec4
function Vec4.min(a, b) end

---Part by part.
---@param a Vec4
---@param b Vec4|number
---@return Vec4
function Vec4.max(a, b) end

---Each part kept within the bounds.
---@param a Vec4
---@param low Vec4|number
---@param high Vec4|number
---@return Vec4
function Vec4.clamp(a, low, high) end

---The point that is the fraction t of the way to b.
---@param a Vec4
---@param b Vec4
---@param t number
---@return Vec4
function Vec4.mix(a, b, t) end

---The distance from the origin.
---@param a Vec4
---@return number
function Vec4.length(a) end

---A copy of length 1. Zero stays zero.
---@param a Vec4
---@return Vec4
function Vec4.normalize(a) end

---The dot product.
---@param a Vec4
---@param b Vec4
---@return number
function Vec4.dot(a, b) end

---The length, squared.
---@param a Vec4
---@return number
function Vec4.length2(a) end

---The distance to b.
---@param a Vec4
---@param b Vec4
---@return number
function Vec4.distance(a, b) end

---The direction after bouncing off a surface.
---@param a Vec4
---@param normal Vec4
---@return Vec4
function Vec4.reflect(a, normal) end

---The direction after passing through a surface.
---@param a Vec4
---@param normal Vec4
---@param eta number
---@return Vec4
function Vec4.refract(a, normal, eta) end

---Makes and measures vectors.
---@class moonbrew.Vector2
---@overload fun(x?: number, y?: number): Vector2
Vector2 = {}

---The distance between two points.
---@param a Vector2
---@param b Vector2
---@return number
function Vector2.Distance(a, b) end

---The dot product.
---@param a Vector2
---@param b Vector2
---@return number
function Vector2.Dot(a, b) end

---The same camera as Camera, in three dimensions.
---@class moonbrew.camera
camera = {}

---A new table of the camera's settings.
---@return table # position, target, ortho, fov, size, near, far.
function camera.get() end

---Changes the settings that are given.
---@param settings table position, target, ortho, fov, size, near, far.
function camera.set(settings) end

---Makes the camera a flat one, centred on a point.
---@param x number
---@param y number
---@param height number How many metres the screen spans from top to bottom.
function camera.follow2d(x, y, height) end

---Facts about the run.
---@class moonbrew.engine
---@field tick integer 0 in game.init, then 1 in the first tick.
---@field dt number The game's seconds in this tick.
---@field width integer Of the screen, in pixels.
---@field height integer Of the screen, in pixels.
---@field headless boolean Whether a tool is running the game.
---@field name string The name that saves are kept under.
---@field title string The game's title.
---@field api integer The level of this API that the game asked for.
engine = {}

---The font cache.
---@class moonbrew.font
font = {}

---Frees the decoded copy, if there is one. What is still in use is decoded again.
---@param file string
function font.forget(file) end

---Forgets all.
function font.clearCache() end

---The asset, at once and always the same handle. Raises if it is absent.
---@param file string
---@return FontHandle
function font.get(file) end

---Put the callbacks init, update and draw here.
---@class moonbrew.game
---@field [string] any
game = {}

---Draws over the scene from game.draw, in pixels from the top left.
---@class moonbrew.hud
hud = {}

---Writes any value in the built-in pixel font.
---@param x number
---@param y number
---@param value any
---@param color? string|integer "#rrggbb", "#rrggbbaa" or 0xrrggbb; white by default.
---@param scale? integer Each character is 8 pixels times this; 1 by default.
---@return number # The width of its longest line.
function hud.text(x, y, value, color, scale) end

---The width of a value's longest line. It works outside game.draw too.
---@param value any
---@param scale? integer Each character is 8 pixels times this; 1 by default.
---@return integer
function hud.text_width(value, scale) end

---Breaks a value into lines no wider than a width. It works outside game.draw too.
---@param value any
---@param width number
---@param scale? integer Each character is 8 pixels times this; 1 by default.
---@return string
---@return integer # How many lines that is.
function hud.wrap(value, width, scale) end

---Fills a rectangle.
---@param x number
---@param y number
---@param w number
---@param h number
---@param color? string|integer "#rrggbb", "#rrggbbaa" or 0xrrggbb; white by default.
function hud.rect(x, y, w, h, color) end

---Draws a texture, or part of one.
---@param texture string
---@param x number
---@param y number
---@param options? table src ({x, y, w, h} in texels), w, h, color, flip_x, flip_y.
function hud.image(texture, x, y, options) end

---Stretches a texture over a rectangle, but not its border.
---@param texture string
---@param x number
---@param y number
---@param w number
---@param h number
---@param border integer|integer[] In texels: all round, or {left, top, right, bottom}.
---@param options? table src, color.
function hud.panel(texture, x, y, w, h, border, options) end

---A texture's size in texels.
---@param texture string
---@return integer # Its width.
---@return integer # Its height.
function hud.image_size(texture) end

---The image cache.
---@class moonbrew.image
image = {}

---Frees the decoded copy, if there is one. What is still in use is decoded again.
---@param file string
function image.forget(file) end

---Forgets all.
function image.clearCache() end

---The asset, at once and always the same handle. Raises if it is absent.
---@param file string
---@return ImageHandle
function image.get(file) end

---Eight buttons, on the keyboard and the first gamepad.
---@class moonbrew.input
input = {}

---Whether the button is held.
---@param button string up, down, left, right, a, b, select, cancel.
---@return boolean
function input.down(button) end

---Whether the button went down in this tick.
---@param button string up, down, left, right, a, b, select, cancel.
---@return boolean
function input.pressed(button) end

---Whether the button came up in this tick.
---@param button string up, down, left, right, a, b, select, cancel.
---@return boolean
function input.released(button) end

---The direction held. Opposites cancel.
---@return integer # -1, 0 or 1, to the right.
---@return integer # -1, 0 or 1, up.
function input.dpad() end

---Put a table for each kind here, with init, update, on_touch and on_despawn.
---@class moonbrew.kinds
---@field [string] any
kinds = {}

---The scene's grid of terrains. Cells count from (0, 0) at the top left.
---@class moonbrew.map
map = {}

---The map's name; nil if there is none.
---@return string?
function map.name() end

---Swaps the map, keeping the entities.
---@param name? string Nil removes the map.
function map.load(name) end

---How many cells it has.
---@return integer # Columns.
---@return integer # Rows.
function map.size() end

---The side of a cell, in metres.
---@return number
function map.tile() end

---The names of its layers, bottom first.
---@return string[]
function map.layers() end

---The cell under a point of the world, which may be off the map.
---@param x number
---@param y number
---@return integer # Its column.
---@return integer # Its row.
function map.cell(x, y) end

---The point of the world at a cell's middle.
---@param column integer
---@param row integer
---@return number # x
---@return number # y
function map.center(column, row) end

---Whether the cell is on the map.
---@param column integer
---@param row integer
---@return boolean
function map.inside(column, row) end

---The name of a cell's terrain; nil if it is empty or off the map.
---@param column integer
---@param row integer
---@param layer? string The first by default.
---@return string?
function map.get(column, row, layer) end

---Changes a cell until the scene or the map is loaded again.
---@param column integer
---@param row integer
---@param terrain? string Nil empties it.
---@param layer? string The first by default.
function map.set(column, row, terrain, layer) end

---Whether a cell's terrain has a tag.
---@param column integer
---@param row integer
---@param tag string
---@param layer? string All by default.
---@return boolean
function map.has(column, row, tag, layer) end

---The tags of a cell's terrain, sorted.
---@param column integer
---@param row integer
---@param layer? string All by default.
---@return string[]
function map.tags(column, row, layer) end

---The map's objects in the file's order, each a new table of name, x, y, w, h, tags and props.
---@param tag? string Only those with this tag.
---@return table[]
function map.objects(tag) end

---The object of that name.
---@param name string
---@return table?
function map.object(name) end

---The mesh cache.
---@class moonbrew.mesh
mesh = {}

---Frees the decoded copy, if there is one. What is still in use is decoded again.
---@param file string
function mesh.forget(file) end

---Forgets all.
function mesh.clearCache() end

---The asset, at once and always the same handle. Raises if it is absent.
---@param file string
---@return MeshHandle
function mesh.get(file) end

---Effects for the eye alone: they are not entities, and are not traced.
---@class moonbrew.particles
particles = {}

---Sprays coloured squares from a point.
---@param options table x, y, z, color, count, speed, size, life (seconds), gravity.
function particles.burst(options) end

---Named tables that outlast the run.
---@class moonbrew.save
save = {}

---Stores a table of booleans, numbers, strings and such tables. Raises for anything else.
---@param name string
---@param data table
---@return boolean? # True.
---@return string? # Why the storage failed.
function save.write(name, data) end

---A new table from a save; nil if there is none.
---@param name string
---@return table?
---@return string? # Why the storage failed.
function save.read(name) end

---Deletes a save, if there is one.
---@param name string
---@return boolean? # True.
---@return string? # Why the storage failed.
function save.remove(name) end

---The names of the saves, sorted.
---@return string[]
function save.list() end

---The entities, and the scene that they are in.
---@class moonbrew.scene
scene = {}

---The name of the scene.
---@return string
function scene.name() end

---The live entity of that name.
---@param name string
---@return Entity?
function scene.find(name) end

---The live entities with that tag, by id.
---@param tag string
---@return Entity[]
function scene.tagged(tag) end

---All live entities, by id.
---@return Entity[]
function scene.entities() end

---Makes an entity and runs its kind's init. It first updates in the next tick.
---@param fields? table kind, name, model, material, position, rotation, scale, tags, visible, layer, frame, anim, parent, hitbox, state.
---@return Entity
function scene.spawn(fields) end

---Spawns a prefab's entities, with the corner of its footprint at a point.
---@param name string
---@param x number
---@param y number
---@param z number
---@param rotation? number Degrees about y, a multiple of 90.
---@param prefix? string Entities are named prefix_name; the prefab's name by default.
---@return table # The entities in the file's order, and also under their names in the file.
function scene.spawn_prefab(name, x, y, z, rotation, prefix) end

---Replaces the scene at once, with its camera and map. Lua's variables carry on.
---@param name string
function scene.load(name) end

---The sound cache.
---@class moonbrew.sound
sound = {}

---Frees the decoded copy, if there is one. What is still in use is decoded again.
---@param file string
function sound.forget(file) end

---Forgets all.
function sound.clearCache() end

---The asset, at once and always the same handle. Raises if it is absent.
---@param file string
---@return SoundHandle
function sound.get(file) end
