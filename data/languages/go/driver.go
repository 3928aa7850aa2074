// Package ladderdriver runs a Go solution; bench/check/run/runner.h has the protocol. Each request
// gets a new process, and so fresh globals.
package ladderdriver

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"reflect"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
)

const requests, replies = 3, 4

var traced = os.Getenv("TRACE") != ""

func shown(value reflect.Value) string {
	switch value.Kind() {
	case reflect.Slice:
		items := make([]string, value.Len())
		for i := range items {
			items[i] = shown(value.Index(i))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case reflect.String:
		return strconv.Quote(value.String())
	default:
		return fmt.Sprint(value)
	}
}

// The innermost place in the solution, while a panic is under way.
func place() string {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if strings.HasPrefix(frame.Function, "main.") {
			found := fmt.Sprintf(" at %s:%d", path.Base(frame.File), frame.Line)
			return strings.Replace(found, " solution.go:", " line ", 1)
		}
	}
	return ""
}

// The solution's places in a dump of stacks, innermost first.
func placesIn(stacks []byte) []string {
	var places []string
	for _, match := range regexp.MustCompile(`\tsolution/([^/\s]+:\d+)`).FindAllSubmatch(stacks, -1) {
		if !strings.HasPrefix(string(match[1]), "entry_.go") {
			places = append(places, string(match[1]))
		}
	}
	return places
}

// Tells where the solution spins, be it a function or a whole program.
func init() {
	if os.Getenv("SAMPLE") == "" || (os.Getenv("WHOLE_PROGRAM") == "" && len(os.Args) == 1) {
		return
	}
	go func() {
		time.Sleep(300 * time.Millisecond)
		looks, buffer := "", make([]byte, 1<<16)
		for range 20 {
			places := placesIn(buffer[:runtime.Stack(buffer, true)])
			looks += "\nspins: " + strings.Join(places[max(0, len(places)-6):], " ")
			time.Sleep(3 * time.Millisecond)
		}
		fmt.Fprintln(os.Stderr, looks)
		os.Exit(1)
	}()
}

func makeCalls(function any, fields []string) (reply string) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = fmt.Sprintf("crash panic%s: %v", place(), cause)
			if traced {
				fmt.Printf("It panics: %v\n  at %s\n", cause, strings.Join(placesIn(debug.Stack()), "\n  at "))
			}
		}
	}()
	for fields = fields[1:]; len(fields) > 0; {
		count, _ := strconv.Atoi(fields[2])
		words := append([]string{}, fields[3:3+count]...)
		arguments := []reflect.Value{reflect.ValueOf(fields[0]), reflect.ValueOf(fields[1]), reflect.ValueOf(words)}
		if traced && os.Getenv("ADAPTER") == "" {
			fmt.Printf("call: fmt.Println(%s(%q, %q, %#v))\n", os.Getenv("FUNCTION"), fields[0], fields[1], words)
		}
		start := time.Now()
		value := reflect.ValueOf(function).Call(arguments)[0]
		reply = fmt.Sprintf("answer %d %s", time.Since(start).Nanoseconds(), shown(value))
		fields = fields[3+count:]
	}
	return reply
}

// The child gets the request and gives its reply on descriptors of the same numbers.
func askChild(request string) string {
	theirRequests, toChild, _ := os.Pipe()
	fromChild, theirReplies, _ := os.Pipe()
	defer fromChild.Close()
	child := exec.Command(os.Args[0], "child")
	child.Stderr = os.Stderr
	if traced {
		child.Stdout = os.Stdout
	}
	child.ExtraFiles = []*os.File{theirRequests, theirReplies}
	if err := child.Start(); err != nil {
		panic(err)
	}
	theirRequests.Close()
	theirReplies.Close()
	io.WriteString(toChild, request)
	toChild.Close()
	reply, _ := io.ReadAll(fromChild)
	child.Wait()
	if len(reply) == 0 {
		return "crash it ended the program instead of returning"
	}
	return strings.ReplaceAll(string(reply), "\n", "\t")
}

// Serve answers requests by calling the function.
func Serve(function any) {
	in, out := bufio.NewReader(os.NewFile(requests, "")), os.NewFile(replies, "")
	if len(os.Args) > 1 {
		debug.SetMaxStack(64 << 20)
		request, _ := in.ReadString('\n')
		io.WriteString(out, makeCalls(function, strings.Fields(request)))
		return
	}
	fmt.Fprintln(out, "ready")
	for request, err := in.ReadString('\n'); err == nil; request, err = in.ReadString('\n') {
		fmt.Fprintln(out, askChild(request))
	}
}
