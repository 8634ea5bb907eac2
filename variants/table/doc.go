// Package table runs a whole game by commands such as "damage Mira 7": named creatures
// under one rule set, with turns, a clock, undo and a save file. It is a ready-made
// core for a chat bot or a virtual tabletop.
//
//	t, err := table.New(rules, table.Options{})
//	reply, err := t.Run(ctx, "add Mira max=20 hp=5")
//	reply, err = t.Run(ctx, "damage Mira 2d6+3 crit")
//	fmt.Println(reply)
//
// The rules themselves come from package variants. [Verbs] lists the commands, and so
// does the command "help".
//
// # For a host
//
// [Table.Do] takes a [Command] struct, so that you need not splice a user's text into a
// line, and refuses it unless the giver's [Role] allows it. A [Reply] and a [Snapshot]
// are data with a JSON form, made for a given [Audience]. Show in public only what is
// for [Players]: it is the same whatever a secret save has shown, and has no one's
// purse or will. One player may also see what is for their [Role.Audience].
//
// An error is a [*dying.Refusal] or that of the context. It has changed nothing,
// and whoever gave the command may see it. Store the table in [Options.Commit], or
// with [Table.Save] after a reply that has Changed set.
//
// Names and free text have no control characters, but a host must still escape
// them for HTML or Markdown.
package table
