// Runs a C# solution; bench/check/run/runner.h has the protocol. It is compiled with the solution,
// and loads that assembly anew for each request, which gives fresh statics.
#nullable enable
namespace LadderDriver {
    // In here, so that no class of the solution's is taken for one of these.
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Diagnostics;
    using System.IO;
    using System.Linq;
    using System.Reflection;
    using System.Runtime.Loader;
    using System.Text.Json;
    using System.Threading;

    static class Driver {
        const int StackBytes = 64 << 20;
        static readonly string Function = Environment.GetEnvironmentVariable("FUNCTION") ?? "";
        static readonly bool Traced = Environment.GetEnvironmentVariable("TRACE") != null;
        static readonly bool Sampled = Environment.GetEnvironmentVariable("SAMPLE") != null;
        static readonly byte[] Code = File.ReadAllBytes(typeof(Driver).Assembly.Location);

        static bool Fits(MethodInfo method) {
            Type[] types = method.GetParameters().Select(parameter => parameter.ParameterType).ToArray();
            return string.Equals(method.Name, Function, StringComparison.OrdinalIgnoreCase) && !method.IsAbstract
                && types.Length == 3 && types[0] == typeof(string) && types[1] == typeof(string)
                && (types[2] == typeof(string[]) || types[2].IsAssignableFrom(typeof(List<string>)));
        }

        // While `--fix` sifts edits, only the chosen one's namespace counts.
        static string Scope() {
            string path = Environment.GetEnvironmentVariable("DRIVER") + "/../data/chosen-edit";
            return File.Exists(path) ? $"Edit{File.ReadAllText(path).Split(' ')[0]}." : "";
        }

        // That of the class called Solution, if there are several.
        static MethodInfo? FindMethod(Assembly assembly) {
            const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static
                | BindingFlags.Instance | BindingFlags.DeclaredOnly;
            string scope = Scope();
            return assembly.GetTypes().Where(type => type.FullName!.StartsWith(scope, StringComparison.Ordinal))
                .OrderBy(type => type.Name != "Solution")
                .SelectMany(type => type.GetMethods(Any)).FirstOrDefault(Fits);
        }

        static string Shown(object? value) => value switch {
            null => "null",
            string word => "\"" + JsonEncodedText.Encode(word) + "\"",
            IEnumerable items => "[" + string.Join(", ", items.Cast<object?>().Select(Shown)) + "]",
            _ => value.ToString() ?? "",
        };

        static void PrintCall(MethodInfo method, string begin, string target, string[] words) {
            string type = method.DeclaringType!.Name, owner = method.IsStatic ? type : $"new {type}()";
            string list = method.GetParameters()[2].ParameterType.IsArray ? "string[]" : "List<string>";
            Console.WriteLine($"call: Console.WriteLine({owner}.{method.Name}(\"{begin}\", \"{target}\", "
                + $"new {list} {{{string.Join(", ", words.Select(Shown))}}}));");
        }

        static IEnumerable<string> PlacesIn(Exception error) => new StackTrace(error, true).GetFrames()
            .Where(frame => frame.GetFileName() != null && Path.GetFileName(frame.GetFileName()) != "Driver.cs")
            .Select(frame => $"{Path.GetFileName(frame.GetFileName())}:{frame.GetFileLineNumber()}");

        // .NET shows a running thread's stack only by aborting it, so there is one look.
        static void Sample(Action call) {
            using var patience = new CancellationTokenSource(1500);
#pragma warning disable SYSLIB0046 // the process ends straight after
            System.Runtime.ControlledExecution.Run(() => {
                try {
                    call();
                } catch (Exception error) {
                    Console.Error.WriteLine("\nspins: " + string.Join(" ", PlacesIn(error.GetBaseException()).TakeLast(6)));
                    Process.GetCurrentProcess().Kill(); // an aborted thread cannot exit
                }
            }, patience.Token);
#pragma warning restore SYSLIB0046
        }

        static string MakeCalls(MethodInfo method, string[] fields) {
            string reply = "";
            for (int at = 1, count; at < fields.Length; at += 3 + count) {
                count = int.Parse(fields[at + 2]);
                string[] words = fields[(at + 3)..(at + 3 + count)];
                object list = method.GetParameters()[2].ParameterType.IsArray ? words : new List<string>(words);
                object? self = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType!, true);
                if (Traced && Environment.GetEnvironmentVariable("ADAPTER") is null or "")
                    PrintCall(method, fields[at], fields[at + 1], words);
                var watch = Stopwatch.StartNew();
                object? value = method.Invoke(self, new object[] { fields[at], fields[at + 1], list });
                reply = $"answer {watch.Elapsed.Ticks * 100} {Shown(value)}";
            }
            return reply;
        }

        static string Describe(Exception error) {
            error = error.GetBaseException();
            if (Traced)
                Console.WriteLine(string.Join("\n  at ", PlacesIn(error).Take(12).Prepend($"{error.GetType()}: {error.Message}")));
            StackFrame? frame = new StackTrace(error, true).GetFrames().FirstOrDefault(each => each.GetFileName() != null);
            string place = frame == null ? "" : $" at {Path.GetFileName(frame.GetFileName())}:{frame.GetFileLineNumber()}";
            return $"{error.GetType().Name}{place.Replace(" solution.cs:", " line ")}: {error.Message}";
        }

        static string Answer(string request) {
            var context = new AssemblyLoadContext(null, isCollectible: true);
            try {
                MethodInfo method = FindMethod(context.LoadFromStream(new MemoryStream(Code)))!;
                if (Sampled)
                    Sample(() => MakeCalls(method, request.Split(' ')));
                return MakeCalls(method, request.Split(' '));
            } catch (Exception error) {
                return "crash " + Describe(error);
            } finally {
                context.Unload();
            }
        }

        static void Serve() {
            using var requests = new StreamReader("/dev/fd/3");
            using var replies = new StreamWriter(new FileStream("/dev/fd/4", FileMode.Open, FileAccess.Write)) { AutoFlush = true };
            if (!Traced)
                Console.SetOut(TextWriter.Null);
            if (FindMethod(typeof(Driver).Assembly) == null) {
                replies.WriteLine($"build-error no class has {Function}(begin, target, words)");
                return;
            }
            replies.WriteLine("ready");
            while (requests.ReadLine() is string request)
                replies.WriteLine(Answer(request).Replace('\n', '\t'));
        }

        static void Main() => new Thread(Serve, StackBytes).Start();
    }
}
