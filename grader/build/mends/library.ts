import type { Source } from "#grader/source/source";
import type { Broken } from "./mend.ts";
import { type Token, tokensOf } from "./tokens.ts";

/** The names that student code takes from `std`, by header. A function ends in `(` and a template in `<`. */
const IN_STD: Record<string, string> = {
  iostream:
    "cout cin cerr clog endl flush ostream istream ios ios_base streamsize ws noskipws skipws boolalpha fixed streambuf",
  fstream: "ifstream ofstream fstream",
  sstream: "stringstream istringstream ostringstream",
  string: "string getline( to_string( stoi( stoll( stof( stol( stoul( stod(",
  iomanip: "setw( setfill( setprecision(",
  algorithm:
    "min( max( sort( reverse( find( find_if( count( count_if( fill( fill_n( copy( remove_if( replace( transform( any_of( all_of( none_of( for_each( remove( rotate( shuffle( random_shuffle( min_element( max_element( equal( unique( copy_n( stable_sort( clamp(",
  numeric: "accumulate( iota(",
  utility: "pair< make_pair( swap( move( exchange(",
  iterator:
    "begin( end( next( prev( distance( istream_iterator< ostream_iterator< back_inserter( istreambuf_iterator<",
  limits: "numeric_limits<",
  memory: "unique_ptr< shared_ptr< make_shared< make_unique<",
  functional: "function<",
  tuple: "tuple< make_tuple( tie( get<",
  stdexcept:
    "exception runtime_error logic_error invalid_argument out_of_range length_error range_error domain_error overflow_error",
  bitset: "bitset<",
  filesystem: "filesystem",
  initializer_list: "initializer_list<",
  vector: "vector<",
  array: "array<",
  stack: "stack<",
  queue: "queue< priority_queue<",
  deque: "deque<",
  list: "list<",
  map: "map<",
  set: "set<",
  unordered_map: "unordered_map<",
  unordered_set: "unordered_set<",
  optional: "optional<",
  string_view: "string_view",
  chrono: "chrono",
  thread: "this_thread",
  random: "mt19937 random_device uniform_int_distribution<",
};

/** Those of C and POSIX, which need no `std::`. */
const GLOBAL: Record<string, string> = {
  cstdlib:
    "exit( system( abs( atoi( atof( atol( strtol( getenv( rand( srand( malloc( calloc( free( abort( realloc( qsort( EXIT_SUCCESS EXIT_FAILURE",
  cstdio:
    "printf( fprintf( sprintf( snprintf( scanf( fscanf( sscanf( puts( putchar( getchar( fopen( fclose( fgets( fgetc( fflush( perror( fputs( getc( FILE EOF stdin stdout stderr",
  cstring:
    "strlen( strnlen( strcpy( strncpy( strcat( strcmp( strncmp( strchr( strstr( strtok( strtok_r( strdup( strerror( memset( memcpy( memcmp(",
  cctype:
    "toupper( tolower( isspace( isalpha( isdigit( isalnum( isprint( ispunct( isblank( iscntrl( isupper( islower(",
  cmath: "sqrt( pow( floor( ceil( round( fabs( INFINITY M_PI log10( log( exp( sin( cos( tan(",
  climits: "INT_MAX INT_MIN UINT_MAX LONG_MAX CHAR_MAX SHRT_MAX PATH_MAX",
  cstdint: "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t SIZE_MAX INT32_MAX",
  cstddef: "size_t ptrdiff_t NULL",
  clocale: "setlocale( LC_ALL",
  cassert: "assert(",
  cfloat: "FLT_MAX FLT_MIN DBL_MAX DBL_MIN",
  cerrno: "errno",
  ctime: "time( clock( ctime( ctime_r( localtime( localtime_r( strftime( time_t clock_t CLOCKS_PER_SEC",
  "strings.h": "strcasecmp( strncasecmp( bzero(",
  "unistd.h": "sleep( usleep( getcwd( access( chdir( isatty( getpid( STDIN_FILENO STDOUT_FILENO F_OK R_OK",
  "sys/types.h": "uint ushort ulong u_int ssize_t",
  "sys/time.h": "gettimeofday(",
};

export interface LibraryName {
  header: string;
  needsStd: boolean;
  /** The token that must follow, for it to be the library's name and not a misspelt variable. */
  next?: string;
}

export const LIBRARY_NAMES = new Map<string, LibraryName>(
  [IN_STD, GLOBAL].flatMap((table) =>
    Object.entries(table).flatMap(([header, names]) =>
      names
        .split(" ")
        .map((name): [string, LibraryName] => [
          name.replace(/[(<]/, ""),
          { header, needsStd: table === IN_STD, next: /[(<]/.exec(name)?.[0] },
        ]),
    ),
  ),
);

/** What C has only with a header. */
const IN_C: Record<string, string> = {
  bool: "stdbool.h",
  true: "stdbool.h",
  false: "stdbool.h",
  and: "iso646.h",
  or: "iso646.h",
  not: "iso646.h",
};

export const LIBRARY_HEADERS = [...Object.keys(IN_STD), ...Object.keys(GLOBAL), "ostream", "istream"];

/** The header that declares a name, as the language calls it. */
export function headerFor(name: string, { language }: Broken): string | undefined {
  const known = LIBRARY_NAMES.get(name);
  if (language === "c++") return known?.header;
  if (Object.hasOwn(IN_C, name)) return IN_C[name];
  return known?.needsStd ? undefined : known?.header.replace(/^c(.*)/, "$1.h");
}

/** Where a file uses the standard library. A function or class of the student's own by such a name is not that. */
export function libraryUses(
  source: Source,
  broken: Broken,
): { token: Token; header: string; lacksStd: boolean }[] {
  const own = broken.sources
    .flatMap(({ functions, classes }) => [...functions, ...classes])
    .map(({ name }) => name);
  return tokensOf(source).flatMap((token, index, tokens) => {
    const header = headerFor(token.text, broken);
    if (!header) return [];
    const name = LIBRARY_NAMES.get(token.text);
    const [scope, before = "", next] = [-2, -1, 1].map((step) => tokens[index + step]?.text);
    const hasStd = scope === "std" && before === "::";
    const isMember = [".", "->", "::"].includes(before);
    const fits = name?.next ? next === name.next || next === "<" : !/^(bool|int|char|double)$/.test(before);
    const isUse = hasStd || (fits && !isMember && !own.includes(token.text));
    return isUse ? { token, header, lacksStd: !hasStd && !!name?.needsStd } : [];
  });
}
