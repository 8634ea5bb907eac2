// Package table runs named creatures under one rule set, by typed commands.
//
//	t, err := table.New(rules, table.Options{})
//	reply, err := t.Run(ctx, "add Mira max=20 hp=5")
//	reply, err = t.Run(ctx, "damage Mira 2d6+3 crit")
//	fmt.Println(reply)
//
// It holds no rules of the game. It adds names, the clock, the turn order, undo
// and a save file to the packages below it. [Verbs] lists the commands, and so
// does the command "help".
//
// # For a host
//
// [Table.Do] takes a [Command] in parts, so that no user's text is spliced into a
// line, and holds it to the [Role] of whoever gives it. A [Reply] and a [Snapshot]
// are data with a JSON form, and come for an [Audience]. Show in public only what
// is for [Players]: it is the same whatever a secret save has shown, and has no
// one's purse or will. One player may also see what is for their [Role.Audience].
//
// An error is a [*dying.Refusal] or that of the context. It has changed nothing,
// and whoever gave the command may see it. Store the table in [Options.Commit], or
// with [Table.Save] after a reply that has Changed set.
//
// Names and free text have no control characters, but a host must still escape
// them for HTML or Markdown.
package table
